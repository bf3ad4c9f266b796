### The first screen of Learn.

home-title = Learn

## The next step

home-next = Your next step
home-tutorial-length = About two minutes
home-tutorial = Learn the rules by playing
home-tutorial-detail = A few moves on the board show you every rule. If you know them already, go straight to the course below.
home-tutorial-start = Start the tutorial
home-today = About five minutes
home-practice = Today’s practice
home-practice-mistakes =
    { $mistakes ->
        [one] One position from your own games, then { $puzzles } puzzles.
       *[other] { $mistakes } positions from your own games, then { $puzzles } puzzles.
    }
home-practice-puzzles = { $puzzles } puzzles, chosen for you.
home-practice-begun = You have done { $done } of { $length }.
home-practice-start = Start the practice
home-practice-continue = Continue the practice
home-lesson-number = Lesson { $number } of { $count }
home-lesson-start = Open the lesson
home-all-done = Course and practice done
home-game = Put it to use
home-game-detail = Whatever your next game has to teach will be in the practice from tomorrow.
home-game-start = Play a game

## The other places

home-course = Course
home-course-detail =
    { $done ->
        [0] { $count } lessons, from corners to club play.
       *[other] { $done } of { $count } lessons done.
    }
home-puzzles = Puzzles
home-puzzles-detail = Midgames and endgames at your level.
home-practice-detail = Five minutes of your own mistakes and puzzles.
home-practice-done = Done for today.
home-progress = Progress
home-progress-detail = See how your play changes.
home-progress-accuracy = Accuracy { $accuracy } lately.
home-progress-streak = A streak of { $count } days.
home-glossary = Glossary
home-glossary-detail = The coach’s terms, with diagrams.
