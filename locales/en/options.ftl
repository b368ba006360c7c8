options-title = Options
options-general = General
options-game-keys = Game keys
options-editor-keys = Editor keys
options-gamepad = Gamepad
options-back = Back
options-on = On
options-off = Off
options-pads = Gamepads
options-sticks = Sticks: raw (ring) and filtered (dot)

option-vsync = V-Sync
option-vsync-help = Waits for the display before showing each frame, so the picture never tears.
option-language = Language
option-language-help = The language of menus, signs and key names.
option-frame-cap = Frame cap
option-frame-cap-help = The most frames drawn each second while V-Sync is off. The game runs at the same speed either way.
option-frame-cap-value = { $value } fps
option-full-screen = Full screen
option-full-screen-help = Fills the display.
option-opposites = Left with right
option-opposites-help = What happens while two opposite directions are held: they cancel out, or the one pressed last wins.
option-opposites-neutral = Neutral
option-opposites-newest = Newest wins
option-wider-windows = Forgiving jumps
option-wider-windows-help = More time to jump after leaving a ledge (coyote time) and before landing (jump buffer). A step is a sixtieth of a second.
option-wider-windows-value = { $value ->
        [0] Standard
        [one] +1 step
       *[other] +{ $value } steps
    }
option-game-speed = Game speed
option-game-speed-help = Slows the whole level down. Jumps and dashes reach just as far.
option-game-speed-value = { $value }%
option-full-jumps = Full jumps
option-full-jumps-help = Every jump reaches its full height, with no need to hold the button.
option-press-overlay = Explain presses
option-press-overlay-help = While you play, says what became of each jump and dash press.
option-monitor = Input monitor
option-monitor-help = Shows the keyboard, mouse and gamepads live, and what the game makes of them.
options-monitor = Open
option-deadzone = Deadzone
option-deadzone-help = How far a stick moves before it counts. Raise it if the hero drifts.
option-deadzone-value = { $value }%
option-rumble = Rumble
option-rumble-help = How hard the gamepad shakes.
option-rumble-value = { $value ->
        [0] Off
       *[other] { $value }%
    }
option-preset = Presets
option-preset-help = Replaces all the game keys. “One hand” uses the arrows and the keys around them.
options-preset-arrows = Arrows
options-preset-one-hand = One hand
option-reset = Defaults
option-reset-help = Puts every binding of this tab back as it was at first.
options-reset = Reset

action-gauche = Left
action-droite = Right
action-haut = Aim up
action-bas = Aim down
action-sauter = Jump
action-dash = Dash
action-interagir = Interact
action-sauvegarder = Save
action-annuler = Undo
action-refaire = Redo
action-copier = Copy
action-coller = Paste
action-testRapide = Quick test
action-grille = Grid
action-aide = Help
action-renommer = Rename
action-nouveau = New
action-ouvrir = Open
action-sauvegarderSous = Save as
action-redimensionner = Resize
action-couper = Cut
action-supprimer = Delete
action-miroirHorizontal = Flip left to right
action-miroirVertical = Flip top to bottom
action-pinceau = Brush
action-gomme = Eraser
action-rectangle = Rectangle
action-remplir = Fill
action-pipette = Picker
action-selection = Selection
action-calque = Switch layer
action-testIci = Test from the pointer
action-resoudre = Can it be beaten?
action-zoomAvant = Zoom in
action-zoomArriere = Zoom out
action-vueGauche = View left
action-vueDroite = View right
action-vueHaut = View up
action-vueBas = View down

bindings-help-jeu = Each action takes up to three keys or mouse buttons. Pick one that is in use, and the two actions swap.
bindings-help-editeur = A shortcut is a key, with Ctrl, Shift or Alt if you like. Pick one that is in use, and the two commands swap.
bindings-help-manette = Each action takes up to three controls. A direction is the D-pad and the left stick together.
bindings-empty = Add
bindings-reset = This tab is back to its defaults.
bindings-last = { $action } must keep at least one binding.

capture-ask-key = Press a key or a mouse button
capture-ask-chord = Press the shortcut
capture-ask-pad = Press a button or a trigger, or push a direction
capture-no-pad = Plug in a gamepad first.
capture-cancelled = Cancelled. Nothing has changed.
capture-bound = { $action } is now on { $key }.
capture-swapped = { $action } is now on { $key }, and { $other } has moved to { $old }.
capture-taken = { $action } is now on { $key }, which { $other } no longer uses.
capture-reserved = { $key } is reserved, and cannot be bound.
capture-would-unbind = { $key } is the only binding of { $other }. Give { $other } another one first.

option-battle-speed = Battle speed
option-battle-speed-help = How fast battles play out. The dice fall the same at any speed.
option-battle-speed-normal = Normal
option-battle-speed-double = Double
option-battle-speed-instant = Instant
option-own-heroes = One hero each
option-own-heroes-help = Deals the heroes out among the players in battle, or among the gamepads in use. The mouse commands anyone.
options-comfort = Comfort
option-music = Music
option-music-help = How loud the tunes are.
option-music-value = { $value }%
option-effects = Sound effects
option-effects-help = How loud moves, battles and menus are.
option-effects-value = { $value }%
option-shake = Screen shake
option-shake-help = Jolts the picture on a dash, a fall or a heavy blow.
option-flashes = Flashes
option-flashes-help = Flashes the picture on a fall or a gem, and a fighter who is hit.
option-large-text = Large text
option-large-text-help = Enlarges the text of every screen.
option-extra-dashes = Extra dashes
option-extra-dashes-help = Lets you dash more times before landing.
option-extra-dashes-value = { $value ->
    [0] None
    *[other] +{ $value }
    }
option-no-hazards = No death by hazards
option-no-hazards-help = Spikes do nothing, and a pit puts you back on its edge.
