key-printed = { $text }
key-chord = { $modifier }+{ $rest }
key-numpad = Num { $text }
# A key that this keyboard's layout does not have.
key-elsewhere = Key { $code }
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-tab = Tab
key-space = Space
key-caps-lock = Caps Lock
key-print = Print Screen
key-scroll-lock = Scroll Lock
key-pause = Pause
key-insert = Insert
key-home = Home
key-page-up = Page Up
key-delete = Delete
key-end = End
key-page-down = Page Down
key-right = Right
key-left = Left
key-down = Down
key-up = Up
key-num-lock = Num Lock
key-menu = Menu
key-mute = Mute
key-volume-up = Volume Up
key-volume-down = Volume Down
key-convert = Convert
key-no-convert = No Convert
key-ctrl = Ctrl
key-shift = Shift
key-alt = Alt
key-meta = Super
key-right-meta = Right Super
key-mouse-left = Left click
key-mouse-middle = Middle click
key-mouse-right = Right click
key-mouse-back = Mouse 4
key-mouse-forward = Mouse 5

pad-connected = Pad { $number }: { $name }
pad-absent = Pad { $number }: none
pad-left = Pad { $number } was unplugged.
pad-numbered = Button { $number }
pad-haut = Up
pad-bas = Down
pad-gauche = Left
pad-droite = Right
pad-a = { $family ->
        [playstation] Cross
        [nintendo] B
       *[xbox] A
    }
pad-b = { $family ->
        [playstation] Circle
        [nintendo] A
       *[xbox] B
    }
pad-x = { $family ->
        [playstation] Square
        [nintendo] Y
       *[xbox] X
    }
pad-y = { $family ->
        [playstation] Triangle
        [nintendo] X
       *[xbox] Y
    }
pad-back = { $family ->
        [playstation] Share
        [nintendo] −
       *[xbox] Back
    }
pad-guide = { $family ->
        [playstation] PS
        [nintendo] Home
       *[xbox] Guide
    }
pad-start = { $family ->
        [playstation] Options
        [nintendo] +
       *[xbox] Start
    }
pad-l3 = { $family ->
        [playstation] L3
       *[xbox] Left stick
    }
pad-r3 = { $family ->
        [playstation] R3
       *[xbox] Right stick
    }
pad-lb = { $family ->
        [playstation] L1
        [nintendo] L
       *[xbox] LB
    }
pad-rb = { $family ->
        [playstation] R1
        [nintendo] R
       *[xbox] RB
    }
pad-lt = { $family ->
        [playstation] L2
        [nintendo] ZL
       *[xbox] LT
    }
pad-rt = { $family ->
        [playstation] R2
        [nintendo] ZR
       *[xbox] RT
    }
