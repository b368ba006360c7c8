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
key-none = None
key-left-shift = Left Shift
key-right-shift = Right Shift
key-left-ctrl = Left Ctrl
key-right-ctrl = Right Ctrl
key-left-alt = Left Alt
key-right-alt = Right Alt
key-wheel-up = Wheel up
key-wheel-down = Wheel down

pad-left-stick = Left stick: { $way }
pad-right-stick = Right stick: { $way }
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

problem = { $file }: { $cause }
problem-in-text = { $file }, line { $line }, column { $column }: { $cause }
problem-suggestion = { $cause } Did you mean “{ $name }”?
problem-in-field = { $file }, { $field }: { $cause }

file-absent = there is no such file.
file-unreadable = it cannot be read ({ $reason }).
file-not-a-file = this is not a regular file.
file-too-heavy = what it holds would take more than the limit of { $limit } MiB of memory.
file-too-large = it is larger than the limit of { $limit } MiB.
file-not-unicode = it is not Unicode text. Save it as UTF-8.
file-unwritable = it cannot be written, so nothing was saved ({ $reason }).
file-too-new = its format is version { $version }, and this game reads up to version { $newest }. The file is left as it is.
json-unexpected = a value is missing or of the wrong kind ({ $reason }).
json-cut-short = the JSON ends too soon.
json-stray-comma = there is a stray comma before this point.
json-missing-comma = a comma or a closing bracket is missing before this point, often at the end of the line above.
json-syntax = this is not valid JSON ({ $reason }).

entry-not-a-section = a section in braces is expected here. The defaults are used.
entry-repeated = it is given twice. The last one is used.
entry-default-used = { $cause } The default is used.
entry-unknown = this name is unknown, and has no effect. The known names are { $known }.
value-not-boolean = { $value } is neither true nor false.
value-not-number = { $value } is not a number from { $least } to { $most }.
value-not-whole = { $value } is not a whole number from { $least } to { $most }.
value-not-a-choice = { $value } is not one of { $choices }.

binding-no-such-key = no key has the code { $code }.
binding-not-a-chord = { $value } is not a shortcut, which has “touche” and may have “ctrl”, “maj” and “alt”.
binding-count = it has { $count } bindings, and needs from 1 to { $most }.
binding-reserved = { $value } is reserved, and cannot be bound.
binding-taken = { $value } already serves { $by }, which keeps it.
binding-given-back = { $value } stays with { $to }, which would have no binding otherwise.
binding-none-free = this action has no binding, as the file uses each one that it could have had. Give it one in the options.
binding-no-such-button = no key or button is named “{ $name }”. Names look like “space”, “at:w”, “mouse:left” and “pad:a”.
binding-not-a-binding = { $value } is not a binding, which is a name, or has under “on” a name or a list of two or four buttons.
binding-not-a-pair = { $value } is not a list of two numbers.
binding-two-interactions = a binding cannot have both “{ $first }” and “{ $second }”.
binding-after-alone = “after” needs “sequence”, the most milliseconds between two presses.
binding-too-long = a chord or a sequence takes at most { $most } buttons.
binding-too-many = it has { $count } bindings, and the limit is { $most }.
binding-shared = { $value } also serves { $other }, so it gives both.
binding-must-stay = { $value } is reserved for this action, and must stay among its bindings.

mapping-skipped = { $cause } This line is skipped.
mapping-bad-id = “{ $text }” is not a pad’s id, which has 32 hexadecimal digits.
mapping-bad-control = no control is named “{ $text }”.
mapping-bad-field = “{ $text }” is not a control and its source, such as “a:b0”, “dpup:h0.1” or “lefty:a1~”.
mapping-empty = no control is given.

why-nothing = { $button }: { $reason }
why-not-action = { $button } did not give { $action }: { $reason }
why-unbound = not bound to anything
why-inactive = the context “{ $context }” is off
why-consumed = the context “{ $context }” took it
why-lost-to-chord = the longer binding of { $winner } took it
why-chord-incomplete = the rest of the chord was not held
why-extra-modifier = Shift, Ctrl or Alt was held too
why-sequence-started = it only begins the sequence
why-sequence-incomplete = the start of the sequence was missing
why-too-short = the hold was { $ms } ms short
why-too-long = the tap was { $ms } ms too long
why-first-tap = a second tap is needed
why-too-slow = the second tap was { $ms } ms late
why-interrupted = it was cut off before it was complete
why-slip = taken for a slip
why-too-many = four presses were already waiting

input-no-device = the mouse, keyboard and gamepads cannot all be off. They stay on.
input-no-pad-service = Gamepads are unavailable, but the keyboard and mouse still work ({ $reason }).
script-bad-line = this line is skipped ({ $reason }).
script-line-too-long = a line is longer than the limit of { $limit } bytes.
language-unknown = The language { $tag } is not available.
language-bad-tag = “{ $tag }” is not a language’s tag, such as en or pt-BR.
language-empty = this folder holds no .ftl file.
language-too-intricate = this message has more than the limit of { $limit } braces and parentheses.
language-syntax = this is not valid Fluent ({ $reason }).
