from browser.waiting import wait_until
from figures import figures_in

PAGE = "lessons/decision-trees.html"

MATCH = "def gini_of(xs):\n    return sum((xs.count(x) / len(xs)) ** 2 for x in set(xs))"
RIGHT = MATCH.replace("return", "return 1 -")


def test_hints_and_feedback_lead_from_failing_to_passing(opened):
    exercise = opened.exercise("tree-write-gini")
    on_starter = exercise.check()
    assert "not changed" in on_starter
    assert "square" not in on_starter
    assert exercise.attribute("data-state") == "new"

    assert "chance that two draws match" in exercise.check(MATCH)
    assert exercise.texts("tbody tr:first-child td") == ['gini_of(["c"])', "0", "1"]
    exercise.keys("Show the solution", "Enter")
    assert exercise.count("[data-solution]") == exercise.count("[data-hint]") == 0
    exercise.keys("Give me a hint", "Enter")
    assert exercise.count("[data-hint]") == 1
    exercise.keys("Another hint", "Enter")
    assert exercise.count("[data-hint]") == 2

    assert "without return" in exercise.check("def gini_of(xs): print(1)")
    misnamed, nested = RIGHT.replace("_of", ""), "def main():\n    def gini_of(xs): return 0"
    for code, is_missed in [(misnamed, True), (nested, True), ("def gini_of(xs): xz", False)]:
        assert "an error: NameError" in exercise.check(code)
        assert ("could not find gini_of" in exercise.text()) == is_missed
    assert "an error: ZeroDivisionError" in exercise.check("def gini_of(xs):\n    return 1 / 0")
    assert exercise.texts(".ac-error-line") == ["    return 1 / 0"]
    exercise.keys("Show the solution", "Enter")
    assert "return 1 - same" in exercise.text("[data-solution]")

    rounded = MATCH.replace("return", "return round(1 -") + ", 3)"
    assert "rounding" in exercise.check(rounded)
    exact = RIGHT.replace("xs.count(x) / len(xs)", "Fraction(xs.count(x), len(xs))")
    [checks] = figures_in(exercise.check(f"from fractions import Fraction\n{exact}"))
    assert exercise.verdict == "right" and checks >= 60
    assert exercise.attribute("data-state") == "passed"


def test_a_verdict_is_shown_only_beside_the_code_that_earned_it(opened):
    exercise = opened.exercise("tree-write-gini")
    exercise.check(RIGHT)
    assert exercise.verdict == "right"
    for change in (lambda: exercise.write(MATCH), lambda: exercise.click("Reset")):
        change()
        assert exercise.text("[data-earlier-pass] pre") == RIGHT
        assert exercise.count("[data-feedback]") == 0
        exercise.write(RIGHT)
        assert exercise.verdict == "right"
        assert exercise.count("[data-earlier-pass]") == 0
    exercise.check(MATCH)
    assert exercise.verdict == "wrong"
    assert exercise.text("[data-earlier-pass] pre") == RIGHT


def test_a_prediction_a_choice_and_some_writing(opened):
    predict = opened.exercise("tree-predict-gini")
    predict.check_typed("0.38 or 0.62")
    assert (predict.verdict, predict.attribute("data-state")) == ("unclear", "new")
    predict.keys("Your answer", "Control+a", *"0.38", "Enter", "Enter")
    assert "chance that two draws match" in predict.check()
    assert figures_in(predict.texts(".ac-caption")[-1]) == [1]  # tries before the solution
    assert "Look at the unit" in predict.check_typed("0.62%")
    predict.check_typed("Gini = 62 percent.")
    assert predict.verdict == "right"

    choose = opened.exercise("tree-choose-slope")
    choose.keys("A tree can ask about only one feature.", "Space")
    assert "Try depth 5" in choose.check()
    choose.keys("A tree can ask about only one feature.", "ArrowUp")
    choose.check()
    assert choose.verdict == "right"

    explain, compare = opened.exercise("tree-explain-reasons"), "Compare with a model answer"
    assert "Write a little more" in explain.check_typed("Reasons.", compare)
    assert "not look like a sentence" in explain.check_typed("a a a a a a a a", compare)
    assert explain.count("[data-explanation]") == 0
    explain.check_typed("A pupil can see why and so can appeal.", compare)
    assert "appeal against an unfair rule" in explain.text("[data-explanation]")


def test_progress_shows_in_the_navigation_and_on_the_start_page(opened):
    opened.exercise("tree-predict-gini").check_typed("0.62")
    wait_until(lambda: opened.count("[data-exercise]:not([data-state])") == 0)
    done = opened.count('[data-exercise][data-state="passed"]')
    assert done > 0
    assert opened.text(".md-nav [data-progress]") == f"{done}/5"
    opened.open("index.html").wait_for_text(f"{done} of 5", ".ac-lesson-card")
