problem = { $file }: { $cause }
problem-in-text = { $file }, line { $line }, column { $column }: { $cause }
problem-in-field = { $file }, { $field }: { $cause }

file-absent = there is no such file.
file-unreadable = it cannot be read ({ $reason }).
file-not-a-file = this is not a regular file.
file-too-large = it is larger than the limit of { $limit } MiB.
file-not-unicode = it is not Unicode text. Save it as UTF-8.
file-unwritable = it cannot be written, so nothing was saved ({ $reason }).
file-too-new = its format is version { $version }, and this game reads up to version { $newest }. The file is left as it is.
json-unexpected = a value is missing or of the wrong kind ({ $reason }).
json-cut-short = the JSON ends too soon.
json-stray-comma = there is a stray comma before this point.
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

input-no-device = the mouse, keyboard and gamepads cannot all be off. They stay on.
input-no-pad-service = Gamepads are unavailable, but the keyboard and mouse still work ({ $reason }).
script-bad-line = this line is skipped ({ $reason }).
script-line-too-long = a line is longer than the limit of { $limit } bytes.
language-unknown = The language { $tag } is not available.
language-empty = this folder holds no .ftl file.
language-syntax = this is not valid Fluent ({ $reason }).

image-not-png = it is not a readable PNG image ({ $reason }).
image-too-large = it is larger than the limit of { $limit } pixels a side.
level-image-replaced = { $cause } The built-in art is used instead.
level-is-xml = this is XML. In Tiled, export the map as JSON (.tmj) with its tilesets embedded.
level-encoded = this layer is in base64. In Tiled, set the map’s tile layer format to CSV.
level-infinite = this map is infinite. In Tiled, untick “Infinite” in the map’s properties.
level-orientation = this map is { $orientation }, and only orthogonal maps can be played.
level-no-size = the width or height of the map or of its tiles is zero.
level-too-many-cells = a layer has more than the limit of { $limit } cells.
level-too-many-layers = there are more than the limit of { $limit } layers.
level-too-many-objects = there are more than the limit of { $limit } objects.
level-cell-count = this layer has { $found } cells, and the map’s size calls for { $expected }.
level-no-terrain = no tile layer is named “terrain”.
level-two-terrains = two tile layers are named “terrain”.
level-unknown-tile = tile { $id } is in no tileset.
level-tile-class = the tile class “{ $class }” is unknown, so those tiles are solid.
level-no-start = there is no start.
level-second-start = there is another start already, and that one is used.
level-no-exit = there is no exit.
level-no-door = this switch is linked to no door.
level-outside = it is outside the map.
level-in-wall = the hero would be inside a wall at column { $column }, row { $row }.
level-object-far = it is absurdly far away or large.
level-property-missing = the property “{ $name }” is missing.
level-property = in the property “{ $name }”, { $cause }

window-no-display = Gambade cannot open a window. Start it from a desktop session, or check DISPLAY.
window-no-qml = Gambade cannot load its screens. A Qt Quick module is probably missing: scripts/run installs them.
