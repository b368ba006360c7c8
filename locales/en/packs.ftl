adventure-title = The Adventure
adventure-description = Spring is forty days late, and the Thorn King holds the key.

menu-packs = Packs
hints-packs = { $confirm } Play · { $clear } Remove · { $back } Back
packs-advice = A pack is a whole campaign in one zip file. Import one, or drop it on this window. A newer file of a pack updates it, and your saves go on.
packs-import = Import…
packs-back = Back
packs-author = By { $name }
packs-new = New
packs-new-help = { $count ->
    [one] One chapter
    *[other] { $count } chapters
    }, not yet begun
packs-progress = { $cleared }/{ $count }
packs-progress-help = Chapters cleared: { $cleared } of { $count }
packs-faulty = Faulty
packs-remove = Remove { $title }
packs-ask-remove-title = Remove this pack?
packs-ask-remove-text = Its saves and best times are kept, and come back if you import it again.
packs-ask-move = Its folder is moved to “Removed”, in your user folder. Its saves and best times are kept.
packs-really-remove = Remove
packs-cancel = Cancel
packs-removed = The pack is removed. Its saves are kept.
packs-found-title = Import a pack
packs-found-text = These are in your downloads, on your desktop or in your user folder.
packs-none-found-title = Import a pack
packs-none-found-text = No pack is in your downloads, on your desktop or in your user folder.
packs-update = Replaces yours · { $file }
packs-browse = Browse…
packs-elsewhere = Type a path…
packs-path-title = Import a pack
packs-path-text = Type the path of its zip file.
packs-filter = Packs (*.zip *.ZIP)
packs-installed = “{ $title }” is installed.
packs-updated = “{ $title }” is updated.
packs-not-installed = The pack was not installed.

levels-own = Your levels
levels-folder = { $owner } › { $folder }
levels-other-packs = Other packs
levels-open-pack = Choose it to list its levels.
levels-no-time = No best time yet

check-packs-passed = Packs and levels checked, with no problem: { $count }.
check-packs-failed = Packs and levels with problems: { $count }.
pack-built = Wrote { $file }: { NUMBER($count) } files, { NUMBER($size) } KiB.
pack-gathered = Copied into the pack: { $file }
pack-not-built = The pack was not built.
pack-kept = The last good version of the pack stays in play.

pack-unknown = there is no such file, and no pack has this id. “gambade list packs” shows them all.
pack-not-a-zip = this is not a zip file, or it is cut short ({ $reason }). Download it again.
pack-not-named-zip = a pack’s file must end with .zip.
pack-bad-directory = its list of files is damaged, or is longer than the limit of { NUMBER($limit) }.
pack-damaged = it cannot be unpacked ({ $reason }).
pack-encrypted = it is protected by a password.
pack-too-many-files = it has more than the limit of { NUMBER($limit) } files.
pack-too-large = unpacked, it is larger than the limit of { $limit } MiB.
pack-too-many-rules = the battle files are past the limit of { $count } files or { $size } MiB.
pack-too-many-texts = the Fluent files are larger than the limit of { $limit } MiB in all.
pack-no-manifest = this is no pack, as it holds no pack.json.
pack-two-manifests = it holds two packs: “{ $first }” and “{ $second }”.
pack-same-name = “{ $first }” and “{ $second }” are the same name on some systems. Rename one.
pack-outside = the path “{ $name }” leads out of the pack.
pack-link = “{ $name }” is a link, which could lead out of the pack. Put the file itself there.
pack-not-gathered = a level uses this file, which is outside the pack. Move it in, or let “gambade pack build” copy it.
pack-no-file = the pack has no file “{ $name }”.
pack-bad-id = an id has 1 to { $most } letters from a to z, digits, “-” or “_”, as in three-moons.
pack-id-taken = another pack has the id “{ $id }” too, and is used instead.
pack-id-changed = it cannot change while the pack is played. Open the pack again.
pack-id-reserved = “{ $id }” is the id of the built-in adventure.
pack-id-built-in = “{ $id }” is the id of a built-in pack. Choose another, unless this is a new version of it.
pack-awaited = The pack is not in play. It will open on the main menu once it is mended.
pack-rules-not-read = it is not read: a battle file is in rules/, and its name ends with .json.
pack-not-a-language = “{ $name }” is no language’s tag. Name the folder like locales/fr or locales/pt-BR.
pack-bare-key = in this file a key is written {"{"} ${ $name } {"}"}, with a dollar sign.
pack-text-too-long = it is longer than the limit of { NUMBER($limit) } characters.
pack-no-message = “{ $id }” looks like the id of a message, and no file in locales/ has it.
pack-untranslated = { $count ->
    [one] the message “{ $id }” is missing
    *[other] { $count } messages are missing, such as “{ $id }”
    }. Another language is used instead.
pack-uneven-frames = a picture { $width } pixels wide cannot be cut into { $count } equal frames.
pack-ground-size = this picture is { $width }×{ $height }, and a ground is 16×16 or 48×48.
pack-not-a-tune = “{ $name }” is neither a .score nor an .ogg file.
pack-cancelled = it was cancelled.
pack-unremovable = it cannot be removed ({ $reason }).
rules-picture-outside-pack = only a pack’s battle files can name a picture.
sheet-no-header = a header such as [object/spark] is expected here.
sheet-uneven = this row has { $found } pixels, and the one above { $expected }.
sheet-size = a frame has from 1×1 to { $width }×{ $height } pixels.
tune-bad-score = this is not a valid score ({ $reason }).
tune-not-vorbis = this is not Ogg Vorbis. Export it in that format: MP3 and Opus are not read.
tune-damaged = this Ogg file is damaged or cut short.
tune-past-limits = a tune may last 6 minutes, in mono or stereo, at up to 48 kHz.
pack-no-sprite = there is no sprite “{ $name }”.
pack-medals-order = the three times must go from the longest to the shortest.
