"""What the runner says to a pupil about a run."""

from aicourse.runner import limits
from aicourse.runner.sentences import Sentence

OUTPUT_CUT = Sentence(
    "The output is cut here. A run can show {lines:,} lines or {characters:,} characters.",
    lines=limits.MOST_LINES,
    characters=limits.MOST_CHARACTERS,
)
PICTURES_CUT = Sentence(
    "No more pictures are shown. A run can show {most:,} pictures, "
    "and fewer if they are very large.",
    most=limits.MOST_PICTURES,
)
UI_CUT = Sentence(
    "No more controls or results are shown. A run can show {most:,}, "
    "and fewer if they are very large.",
    most=limits.MOST_UI_PARTS,
)
NO_INPUT_IN_CHECKS = Sentence("Check cannot answer input(). Take that line out, or use Run.")
NO_OWN_MODULES_IN_CHECKS = Sentence(
    "Check cannot import your programs from the Playground. Copy what you need into the exercise."
)
MODEL_CANNOT_READ = Sentence("The model cannot read this text. It is empty, or too long.")
THEN = Sentence("While Python was handling that error, another one happened:")
OUT_OF_MEMORY = Sentence(
    "The program ran out of memory. A run can use {size:,} MB. "
    "Look for a list or a string that is huge, or that grows for ever.",
    size=limits.MOST_MEMORY_MB,
)
OUT_OF_SPACE = Sentence(
    "A run can write {size:,} MB to files. Look for a loop that writes for ever.",
    size=limits.MOST_WRITTEN_MB,
)
TOO_DEEP = Sentence(
    "A function called itself too many times. "
    "Check that it has a case where it stops, and that each call gets closer to that case."
)
HIDDEN_FILE = Sentence(
    "Your file {name} is not used here, because the course needs that name. "
    "In My files, download it and remove it. Then add it with a new name."
)
WROTE = Sentence("The program wrote {name}")
NOT_OFFERED = Sentence(
    "The program wrote more files than are shown. "
    "A run can give you {most:,} files, and {size:,} MB in all."
)
HUGE_NUMBER = Sentence("<int of {bits:,} bits>")
# The description of a matplotlib figure, for a screen reader.
A_FIGURE = Sentence("A figure drawn by matplotlib.")
ACROSS = Sentence("Across: {label}.")
UP = Sentence("Up: {label}.")
AXIS_RUNS = Sentence("An axis runs from {first} to {last}.")
LABELS = Sentence("Labels: {labels}.")
EMPTY_FOLDER = Sentence("The program made the folder {name}, and put no file in it.")
NAME_FOR_CHECK = Sentence(
    "The check could not find {name}. Spell it as the exercise does, "
    "and do not put it inside a function or class."
)
INPUT_ENDED = Sentence(
    "The input was ended while input() was waiting for a line. "
    "To carry on after that, catch the error with try and except EOFError."
)
NO_COMMANDS = Sentence(
    "A program in a web page cannot run commands, so os.system() did nothing. "
    "Only cls and clear work here."
)
NO_PROCESSES = Sentence(
    "A program in a web page cannot start other programs or processes. "
    "To try this, run it with Python on a laptop."
)
NO_THREADS = Sentence(
    "A program in a web page cannot start threads. Call the function yourself, or use asyncio."
)
NO_NETWORK = Sentence(
    "A program in a web page cannot use the internet or any other network. "
    "To give it data, add a file in My files."
)
NO_WINDOWS = Sentence(
    "A program in a web page cannot open a window, so turtle and tkinter do not work here. "
    "You can draw with charts and pixels, and make buttons with ui."
)
NO_KEY_PRESSES = Sentence(
    "A program in a web page cannot read single keys. Use input(), or a button from ui."
)
NO_ALARMS = Sentence(
    "A program in a web page cannot set an alarm. Use time.time() to see how long has passed."
)
HIDES_STANDARD = Sentence("A file called {file} would hide Python's own module {module}.")
HIDES_PACKAGE = Sentence("A file called {file} would hide the package {module}.")
HIDES_COURSES = Sentence("A file called {file} would hide the course's module {module}.")
NAME_IS_NEEDED = Sentence("Python needs the name {file} for itself.")
PROGRAM_LEFT_OUT = Sentence("{why} So yours cannot be imported. Rename it in the Playground.")
NO_MORE_INPUT = Sentence("Your program asked for more input than this check types.")
NO_NAME = Sentence("Type a name.")
LONG_NAME = Sentence("A name can have up to {most:,} characters.")
FORBIDDEN_MARK = Sentence("A name cannot have quotes, or any of these: < > : / \\ | ? *")
WINDOWS_NAME = Sentence("Windows does not allow a file to be called {file}.")
COURSES_FILE = Sentence("The lessons use a file called {file}.")
TAKEN = Sentence("You already have a file called {file}.")
NOT_A_TEXT_NAME = Sentence("Python would take a file with that ending for a program.")
CANNOT_IMPORT = Sentence(
    "You can run {file}, but not import it. A module's name has only letters, digits and _. "
    "It cannot start with a digit, or be one of Python's own words."
)
