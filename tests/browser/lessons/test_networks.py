import re

from figures import figures_in

PAGE = "lessons/networks.html"
PAD = "Write a digit"


def numbers(activity, *names):
    return [number for name in names for number in figures_in(activity.stat(name))]


def reading(activity):
    """The digit that the network names, and its probability."""
    return re.search("[०-९]", activity.readout)[0], activity.figures[-1]


def test_each_cell_prints_its_stored_output(opened):
    assert opened.check_stored_outputs() == 6
    assert opened.cell("networks-train").text(".ac-printed") == "470 of 500 right\n"
    assert figures_in(opened.cell("networks-fool").output)[:3] == [470, 262, 437]
    assert re.search(r"342\D+450\D+444", opened.cell("networks-three").output)


def test_descent_steps_overshoots_and_starts_from_anywhere(opened):
    activity = opened.activity("descent")
    assert activity.figures == [-140, -100, 14, 10]
    activity.keys("One step", "Enter")
    assert numbers(activity, "steps", "weight", "bias", "loss") == [1, 14, 10, 712]
    activity.keys("Learning rate", "End")
    assert numbers(activity, "weight", "bias", "loss") == [56, 40, 3412]
    activity.keys("Learning rate", *["ArrowLeft"] * 10)
    activity.keys("Ten steps", "Enter")
    assert activity.figures == [1, 9]
    activity.keys("Back to the start", "Enter")
    activity.keys("Where the walk starts", "ArrowRight")
    assert numbers(activity, "steps", "weight", "bias", "loss") == [0, 4, 0, 2372]


def test_borders_follow_a_new_point_and_each_hyperparameter(opened):
    activity, methods = opened.activity("borders"), ["tree", "neighbours", "network"]
    assert numbers(activity, *methods) == [72, 77, 77, 77, 73, 77]
    activity.keys("Your own points", "ArrowRight", "ArrowUp", "Enter")
    assert numbers(activity, "neighbours") == [78, 78]
    assert activity.count(".ac-placed") == 3
    activity.keys("The districts", "ArrowRight")
    assert activity.figures == [120, 105, 120, 120]
    activity.keys("Hidden neurons", "Home")
    assert numbers(activity, "network") == [75, 120]
    activity.keys("Hide a quarter, as a test", "Space")
    assert activity.figures == [30, 23, 23, 23]


def test_digits_fails_on_a_new_hand_and_learns_it(opened):
    activity = opened.activity("digits")
    assert numbers(activity, "right") == [44, 500]
    activity.keys("Train", "Enter")
    assert numbers(activity, "right") == [470, 500]
    assert reading(activity) == ("३", 92)

    activity.keys("७", "Enter")
    borrowed = reading(activity)
    assert borrowed[0] == "७"
    activity.keys("Thicken", "Enter")
    assert reading(activity) != borrowed

    # A 7 as English writes it, twice: once to teach, and once to test.
    for across, adding in [(8, "Add this ७ to your examples"), (7, "Add this ७ to the test")]:
        activity.keys("Clear", "Enter")
        activity.keys(PAD, *["Home"] * 13, "PageDown", "Space")
        activity.keys(PAD, *["ArrowRight"] * across, *["ArrowDown", "End"] * 5, "Space")
        assert reading(activity)[0] != "७"
        activity.keys(adding, "Enter")
    activity.keys("Train again", "Enter")
    assert numbers(activity, "examples-before", "examples-after") == [0, 1, 1, 1]
    # It has learned that one by heart, which the held-out one shows.
    assert numbers(activity, "classmate-before", "classmate-after") == [0, 1, 0, 1]
    assert numbers(activity, "learned", "test-before") == [1, 1, 470, 500]

    # After a reload it waits until it has learned the same again, and then carries on.
    activity = opened.reloading(opened.tab.reload).activity("digits")
    assert numbers(activity, "examples-before", "examples-after") == [0, 1, 1, 1]
    activity.keys("७", "Enter")
    assert reading(activity)[0] == "७"
