language-name = English
game-name = Gambade

menu-play = Play
menu-options = Options
menu-quit = Quit

pause-title = Paused
pause-resume = Resume
pause-retry = Retry from checkpoint
pause-restart = Restart level
pause-options = Options
pause-quit = Quit to menu

finish-title = Level complete!
finish-figures = { $time } · { $deaths ->
        [0] no falls
        [one] one fall
       *[other] { $deaths } falls
    }
finish-next = Next level
finish-again = Play again
finish-menu = Main menu

## Each variable is drawn as a key cap.

hints-confirm = { $confirm } Choose
hints-pause = { $confirm } Choose · { $back } Resume
hints-tabs = { $bumpers ->
        [yes] · { $previous } { $next } Tabs
       *[no] { "" }
    }
hints-options = { $confirm } Change · { $back } Back { hints-tabs }
hints-bindings = { $confirm } Change · { $clear } Clear · { $back } Back { hints-tabs }
hints-capture = { $back } Cancel
hints-monitor = Try the moves. { $back } Back

menu-levels = Levels
menu-editor = Editor
levels-back = Back
pause-editor = Back to the editor
hints-levels = { $confirm } Play · { $back } Back
toasts-more = Other warnings, on standard error: { $count }.
pad-needs-mapping = Pad { $number } is a joystick of an unknown kind. Pick its buttons in Options, under Gamepad.
decimal = { $whole }.{ $rest }
menu-continue = Continue
menu-saves = Saves
pause-party = Party
pause-players = Players
pause-map = Leave for the map
finish-continue = Continue
finish-coins = Coins { $count }/{ $most }
finish-gem = { $found ->
    [0] Its gem is still hidden
    *[other] Gem found
    }
hints-form = { $confirm } Choose · { $back } Back
hints-watching = Replay · { $back } Leave
players-title = Players
players-advice = Give each device to a player; devices may share one. With two pads or more, Start on a spare pad also joins in any level. Each player runs as one hero, and commands them in battle.
players-keyboard = Keyboard
players-player = Player { $number }
players-joined = Player { $number } joins!
players-back = Back
