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
hints-monitor = Try the moves. { $pause } leaves.

menu-levels = Levels
menu-editor = Editor
levels-back = Back
pause-editor = Back to the editor
hints-levels = { $confirm } Play · { $back } Back · { $previous } { $next } Ten at a time
toasts-more = Other warnings, on standard error: { $count }.
pad-needs-mapping = Pad { $number } is a joystick of an unknown kind. Teach it to the game in Options, under Gamepad.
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
hints-watching = Replay · { $pause } Leave
players-title = Players
players-advice = Give each device to a player; devices may share one. With two pads or more, Start on a spare pad also joins in any level. Each player runs as one hero, and commands them in battle.
players-keyboard = Keyboard
players-player = Player { $number }
players-joined = Player { $number } joins!
players-back = Back
number = { NUMBER($value) }
loading-title = Loading…
loading-cancel = Cancel
pause-ask-restart-title = Restart the level?
pause-ask-restart-text = All that you have done in it since its start is lost.
pause-really-restart = Restart
pause-ask-leave-title = Leave the level?
pause-ask-leave-text = All that you have done in it since its start is lost.
pause-really-leave = Leave
pause-cancel = Stay
pad-connected = Pad { $number }: { $name }
pad-absent = Pad { $number }: none
pad-left = Pad { $number } was unplugged.
hints-capture-pad = { $pause } Cancel
players-keyboard-left = Keyboard, left side
players-keyboard-right = Keyboard, right side
players-share = Two on the keyboard
players-share-help = One player has the letters on the left, and another the arrows. Their keys are under Options, Game keys.
