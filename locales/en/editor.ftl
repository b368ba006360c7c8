editor-leave = Menu
editor-level = Level
editor-untitled = Untitled
editor-on-terrain = Layer: terrain
editor-on-scenery = Layer: scenery
editor-problems = Problems: { $count }
editor-solving = Cancel ({ $percent }%)
editor-watch = Watch the route
editor-write = Write…
editor-link = Point at a { $to ->
        [path] path
       *[door] door
    }
editor-status = { $name }{ $state ->
    [modified] { " " }(not saved)
    *[saved] { "" }
    } · { $column }, { $row } · { $zoom }%
editor-advice-brush = Drag to paint. The right button erases, and the middle one moves the view.
editor-advice-eraser = Drag to erase tiles and objects.
editor-advice-rectangle = Drag from one corner to the other.
editor-advice-fill = Click to fill all that is alike and touching.
editor-advice-picker = Click a tile or an object to paint with it.
editor-advice-select = Click an object or frame an area, then drag it to move it.
editor-advice-link = Click the door that this switch opens.
editor-advice-paste = Click where the copy goes.
editor-select-first = Select something first.
editor-copy-first = Copy something first.
editor-type-something = Type a name first.
editor-saved = Saved as { $file }.
editor-finished = The exit was reached in { $time }.
editor-no-way = No way found. The dots show what was reached.
editor-cannot-play = This cannot be played yet: { $cause }
editor-cannot-resize = The size stays as it is: { $cause }
editor-two-numbers = it takes two whole numbers, such as 80 x 23.
editor-no-room-for-layer = the editor needs a layer “{ $name }”, and the map is at the limit of { $limit } layers.

editor-accept = OK
editor-cancel = Cancel
editor-close = Close
editor-open-title = Open a level
editor-open-text = Recent files come first.
editor-path-title = Open a file
editor-path-text = Type the path of a .tmj or .tmx map.
editor-save-as-title = Save as
editor-save-as-text = Type a name. The level will be under Levels in the main menu.
editor-rename-title = Rename
editor-rename-text = Type the name that shows when the level starts. The menu lists its file, which Save as names.
editor-resize-title = Resize
editor-resize-text = Type the width and the height, in tiles. The bottom left corner stays put.
editor-sign-title = Sign
editor-unsaved-title = Save your changes?
editor-unsaved-text = They will be lost otherwise.
editor-save-first = Save
editor-discard = Drop the changes
editor-changed-title = The file has changed
editor-changed-text = Something else has written to it since it was opened.
editor-taken-title = That name is taken
editor-taken-text = A level of that name exists.
editor-other-name = Use another name
editor-overwrite = Replace it
editor-recover-title = Unsaved work was found
editor-recover-text = The editor was closed before it was saved.
editor-recover = Get it back
editor-start-afresh = Set it aside
editor-problems-title = Problems
editor-problems-text = Pick one to go to its place.
editor-no-problem-title = No problem
editor-no-problem-text = The level is ready to be played.
editor-help-text = The left button uses the tool, the right one erases, the middle one moves the view and the wheel zooms. Shortcuts can be changed in the options.

class-solid = Ground
class-one-way = Ledge
class-spikes = Spikes
class-backwall = Back wall
class-bush = Bush
class-rock = Rock
class-flowers = Flowers
class-fence = Fence
class-vine = Vine
class-mushroom = Mushroom
class-tree = Tree
class-start = Start
class-exit = Exit
class-checkpoint = Checkpoint
class-sign = Sign
class-spring = Spring
class-platform = Moving platform
class-crumble = Crumbling block
class-refill = Dash refill
class-switch = Switch
class-door = Door
class-key = Key
class-chest = Chest
class-encounter = Monster

property-name = Name
property-size = Size
property-theme = Theme
property-text = Words
property-dx = Trip across (tiles)
property-dy = Trip down (tiles)
property-seconds = Seconds one way
property-door = Opens
property-locked = Opens with a key
property-item = Item
property-count = How many
property-encounter = Battle
property-length = Length (tiles)

theme-meadow = Meadow
theme-cavern = Cavern
theme-citadel = Citadel

solve-found = It can be beaten: a route of { $time } was found.
solve-no-way = No way found. The hero reached { $count } cells, the rightmost at column { $column }, row { $row }.
report-clean = Every prize can be reached, and no dead end was found.
report-incomplete = The search ran out of time, so this report may list too much or too little.
report-no-route = No way found to the exit.
report-unreached = No way found to this: { $class }, at column { $column }, row { $row }.
report-dead-end-checkpoint = Dead end: no way found to the exit from the checkpoint at column { $column }, row { $row }.
report-dead-end-key-spent = Dead end: no way found to the exit once a key opens the door at column { $column }, row { $row }.
report-dead-end-opened = Dead end: no way found to the exit once this is used: { $class }, at column { $column }, row { $row }.
report-tight-spot = Tight move at column { $column }, row { $row }: { $steps ->
        [0] no step
        [one] one step
       *[other] { $steps } steps
    } to spare.
report-battle = { $encounter }: a party of level { $level } wins { $percent }% of the time.
report-battle-too-hard = Too hard: { $encounter }. A party of level { $level } wins { $percent }% of the time.
render-too-wide = a level wider than { $limit } cells is not drawn.
render-same-file = the picture would replace the level. Give it another name.
check-passed = Levels checked, with no problem: { $count }.
check-failed = Levels with problems: { $count }.
convert-only-tmj = levels are written as .tmj only.
replay-unfinished = The run does not reach the exit.
class-coin = Coin
class-gem = Gem, the level’s secret
class-shop = Pedlar
simulate-past-highest = The highest party level is { $level }.
editor-relink = Pick another { $to ->
        [path] path
       *[door] door
    }
editor-too-fast = That would be faster than a dash. Give it more seconds, or a shorter trip.
editor-set-aside = That work is kept, and Open lists it.
editor-advice-place = Click to put it down. The right button erases.
solve-same-file = the replay would replace the level. Give it another name.
editor-sign-text = Type its words; Shift+Enter starts a new line. { "{jump}" }, { "{dash}" } and { "{interact}" } show the player’s own keys.
editor-elsewhere = Type a path…
editor-browse = Browse…
editor-open-filter = Levels (*.tmj *.tmx *.json *.TMJ *.TMX)
editor-save-filter = Levels (*.tmj)
editor-folder-gone = The level’s folder was moved or renamed. Choose where to save it.

class-wind = Wind
class-current = Current
class-water = Water
class-faller = Falling spike
class-shooter = Shooter
class-saw = Saw
class-path = Path
class-chaser = Chasing briars
class-flood = Rising flood
class-darkness = Darkness
class-light = Light
class-cracked = Cracked block
class-brazier = Brazier
class-false-wall = False wall
class-rope = Hanging log
class-ghost = Ghost that shows a move
property-talents = Talents
property-width = Width (tiles)
property-height = Height (tiles)
property-path = Follows
property-vx = Across (tiles a second)
property-vy = Down (tiles a second)
property-sink = Sinking (tiles a second)
property-swim = Swimming (tiles a second)
property-warning = Seconds of shaking
property-every = Seconds between shots
property-delay = Seconds of delay
property-rest = Seconds of rest
property-loop = Goes round
property-lead = Head start (tiles)
property-radius = Radius (tiles)
property-lit = Burns from the start
editor-refused = That is refused: { $cause }
