adventure-title = L’Aventure
adventure-description = Le printemps a quarante jours de retard, et le Roi des Ronces en garde la clé.

menu-packs = Packs
hints-packs = { $confirm } Jouer · { $clear } Retirer · { $back } Retour
packs-advice = Un pack est une campagne entière dans un seul fichier zip. Importez-en un, ou déposez-le sur cette fenêtre. Un fichier plus récent met le pack à jour, et vos parties continuent.
packs-import = Importer…
packs-back = Retour
packs-author = Par { $name }
packs-new = Nouveau
packs-new-help = { $count ->
    [one] Un chapitre
    *[other] { $count } chapitres
    } à découvrir
packs-progress = { $cleared }/{ $count }
packs-progress-help = Chapitres terminés : { $cleared } sur { $count }
packs-faulty = Défectueux
packs-remove = Retirer { $title }
packs-ask-remove-title = Retirer ce pack ?
packs-ask-remove-text = Ses sauvegardes et ses records sont conservés : vous les retrouverez si vous l’importez de nouveau.
packs-ask-move = Son dossier est déplacé dans « Removed », dans votre dossier personnel du jeu. Ses sauvegardes et ses records sont conservés.
packs-really-remove = Retirer
packs-cancel = Annuler
packs-removed = Le pack est retiré. Ses sauvegardes sont conservées.
packs-found-title = Importer un pack
packs-found-text = Voici ceux de vos téléchargements, de votre bureau et de votre dossier du jeu.
packs-none-found-title = Importer un pack
packs-none-found-text = Aucun pack dans vos téléchargements, sur votre bureau ni dans votre dossier du jeu.
packs-update = Remplace le vôtre · { $file }
packs-browse = Parcourir…
packs-elsewhere = Taper un chemin…
packs-path-title = Importer un pack
packs-path-text = Tapez le chemin de son fichier zip.
packs-filter = Packs (*.zip *.ZIP)
packs-installed = « { $title } » est installé.
packs-updated = « { $title } » est à jour.
packs-not-installed = Le pack n’a pas été installé.

levels-own = Vos niveaux
levels-folder = { $owner } › { $folder }
levels-other-packs = Autres packs
levels-open-pack = Choisissez-le pour voir ses niveaux.
levels-no-time = Pas encore de record

check-packs-passed = Packs et niveaux vérifiés, sans problème : { $count }.
check-packs-failed = Packs et niveaux à corriger : { $count }.
pack-built = { $file } est écrit : { NUMBER($count) } fichiers, { NUMBER($size) } Kio.
pack-gathered = Copié dans le pack : { $file }
pack-not-built = Le pack n’a pas été assemblé.
pack-kept = La dernière version correcte du pack reste en jeu.

pack-unknown = ce fichier n’existe pas, et aucun pack n’a cet identifiant. « gambade list packs » les donne tous.
pack-not-a-zip = ce n’est pas un fichier zip, ou il est tronqué ({ $reason }). Téléchargez-le de nouveau.
pack-not-named-zip = le nom du fichier d’un pack doit finir par .zip.
pack-bad-directory = sa liste de fichiers est abîmée, ou dépasse la limite de { NUMBER($limit) }.
pack-damaged = il ne peut pas être décompressé ({ $reason }).
pack-encrypted = il est protégé par un mot de passe.
pack-too-many-files = il dépasse la limite de { NUMBER($limit) } fichiers.
pack-too-large = une fois décompressé, il dépasse la limite de { $limit } Mio.
pack-too-many-rules = les fichiers de combat dépassent la limite de { $count } fichiers ou de { $size } Mio.
pack-too-many-texts = les fichiers Fluent dépassent en tout la limite de { $limit } Mio.
pack-no-manifest = ce n’est pas un pack, car il ne contient pas de pack.json.
pack-two-manifests = il contient deux packs : « { $first } » et « { $second } ».
pack-same-name = « { $first } » et « { $second } » sont un même nom sur certains systèmes. Renommez l’un des deux.
pack-outside = le chemin « { $name } » sort du pack.
pack-link = « { $name } » est un lien, qui pourrait sortir du pack. Mettez-y le fichier lui-même.
pack-not-gathered = un niveau utilise ce fichier, qui est hors du pack. Déplacez-le dedans, ou laissez « gambade pack build » le copier.
pack-no-file = le pack n’a pas de fichier « { $name } ».
pack-bad-id = un identifiant compte de 1 à { $most } lettres de a à z, chiffres, « - » ou « _ », comme trois-lunes.
pack-id-taken = un autre pack a aussi l’identifiant « { $id } », et c’est lui qui est utilisé.
pack-id-changed = il ne peut pas changer pendant que le pack est en jeu. Rouvrez le pack.
pack-id-reserved = « { $id } » est l’identifiant de l’aventure intégrée.
pack-id-built-in = « { $id } » est l’identifiant d’un pack intégré. Choisissez-en un autre, sauf pour une nouvelle version de ce pack.
pack-awaited = Le pack n’est pas en jeu. Il s’ouvrira au menu principal une fois corrigé.
pack-rules-not-read = il n’est pas lu : un fichier de combat se range dans rules/, et son nom finit par .json.
pack-not-a-language = « { $name } » n’est pas un code de langue. Nommez le dossier comme locales/fr ou locales/pt-BR.
pack-bare-key = dans ce fichier, une touche s’écrit {"{"} ${ $name } {"}"}, avec un dollar.
pack-text-too-long = il dépasse la limite de { NUMBER($limit) } caractères.
pack-no-message = « { $id } » ressemble à l’identifiant d’un message, et aucun fichier de locales/ ne le donne.
pack-untranslated = { $count ->
    [one] il manque le message « { $id } »
    *[other] il manque { $count } messages, dont « { $id } »
    }. Une autre langue est utilisée à la place.
pack-uneven-frames = une image de { $width } pixels de large ne se découpe pas en { $count } vignettes égales.
pack-ground-size = cette image fait { $width }×{ $height }, et un sol fait 16×16 ou 48×48.
pack-not-a-tune = « { $name } » n’est ni un fichier .score ni un fichier .ogg.
pack-cancelled = l’opération a été annulée.
pack-unremovable = il ne peut pas être retiré ({ $reason }).
rules-picture-outside-pack = seuls les fichiers de combat d’un pack peuvent nommer une image.
sheet-no-header = un en-tête comme [object/spark] est attendu ici.
sheet-uneven = cette rangée a { $found } pixels, et celle du dessus { $expected }.
sheet-size = une vignette fait de 1×1 à { $width }×{ $height } pixels.
tune-bad-score = cette partition n’est pas valide ({ $reason }).
tune-not-vorbis = ce n’est pas de l’Ogg Vorbis. Exportez-le dans ce format : ni le MP3 ni l’Opus ne sont lus.
tune-damaged = ce fichier Ogg est abîmé ou tronqué.
tune-past-limits = un air peut durer 6 minutes, en mono ou en stéréo, à 48 kHz au plus.
pack-no-sprite = il n’y a pas de dessin « { $name } ».
pack-medals-order = les trois temps doivent aller du plus long au plus court.
