### Clocks, and the choice of a time control.

## A time control. $minutes is each side's time, and $seconds is added after each move.

clock-control =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
# Under a minute: $initial is each side's time in seconds.
clock-control-short =
    { $seconds ->
        [0] { $initial } s
       *[other] { $initial } s + { $seconds } s
    }
# As short as it can be, for a row of five choices.
clock-preset =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } + { $seconds }
    }
clock-explained =
    { $seconds ->
        [0] { $minutes ->
            [1] One minute for all your moves.
           *[other] { $minutes } minutes for all your moves.
        }
       *[other] { $minutes ->
            [1] One minute, plus { $seconds } s after each move.
           *[other] { $minutes } minutes, plus { $seconds } s after each move.
        }
    }
clock-only-yours = The computer plays without a clock.
clock-legend = Clock
clock-none = None
clock-custom = Custom
clock-minutes = Minutes each
clock-increment = Extra seconds a move

## A running clock

clock-of =
    { $color ->
        [black] Black’s clock
       *[white] White’s clock
    }
# For screen readers, as time runs short.
clock-warning =
    { $color ->
        [black] { $seconds ->
            [1] Black has one second left.
           *[other] Black has { $seconds } seconds left.
        }
       *[white] { $seconds ->
            [1] White has one second left.
           *[other] White has { $seconds } seconds left.
        }
    }
# $you is your colour, or "both" when two people share the device.
clock-start =
    { $you ->
        [black] You are Black. Your clock starts after your first move.
        [white] You are White. Your clock starts after your first move.
       *[both] The clocks start once each side has moved.
    }
clock-pause = Pause
clock-paused = Paused
clock-paused-detail = No time passes until you resume.
clock-resume = Resume

## Time that was used

# $control is such as "5 min + 3 s".
clock-of-game = Clock: { $control }
clock-seconds = { $seconds } s
# $time is such as "42 s" or "3:05".
clock-used =
    { $color ->
        [black] Black used { $time }
       *[white] White used { $time }
    }
