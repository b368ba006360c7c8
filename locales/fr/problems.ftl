problem = { $file } : { $cause }
problem-in-text = { $file }, ligne { $line }, colonne { $column } : { $cause }
problem-in-field = { $file }, { $field } : { $cause }

file-absent = ce fichier n’existe pas.
file-unreadable = lecture impossible ({ $reason }).
file-not-a-file = ce n’est pas un fichier ordinaire.
file-too-large = le fichier dépasse la limite de { $limit } Mio.
file-not-unicode = ce n’est pas du texte Unicode. Enregistrez-le en UTF-8.
file-unwritable = écriture impossible, rien n’a été enregistré ({ $reason }).
file-too-new = son format est en version { $version }, et ce jeu lit jusqu’à la version { $newest }. Le fichier reste tel quel.
json-unexpected = une valeur manque ou n’est pas du bon type ({ $reason }).
json-cut-short = le JSON s’arrête trop tôt.
json-stray-comma = il y a une virgule en trop avant cet endroit.
json-syntax = ce n’est pas du JSON valide ({ $reason }).

entry-not-a-section = il faut ici une section entre accolades. Les valeurs par défaut s’appliquent.
entry-repeated = cette entrée figure deux fois. La dernière s’applique.
entry-default-used = { $cause } La valeur par défaut s’applique.
entry-unknown = ce nom est inconnu et reste sans effet. Les noms connus sont { $known }.
value-not-boolean = { $value } n’est ni true ni false.
value-not-number = { $value } n’est pas un nombre de { $least } à { $most }.
value-not-whole = { $value } n’est pas un entier de { $least } à { $most }.
value-not-a-choice = { $value } ne fait pas partie de { $choices }.

binding-no-such-key = aucune touche n’a le code { $code }.
binding-not-a-chord = { $value } n’est pas un raccourci : il faut « touche », et au choix « ctrl », « maj » et « alt ».
binding-count = il y a { $count } commandes, et il en faut de 1 à { $most }.
binding-reserved = { $value } est une commande réservée.
binding-taken = { $value } sert déjà à { $by }, qui garde cette commande.
binding-given-back = { $value } reste à { $to }, qui n’aurait sinon aucune commande.

input-no-device = la souris, le clavier et les manettes ne peuvent pas être tous désactivés. Ils restent actifs.
input-no-pad-service = Les manettes sont indisponibles, mais le clavier et la souris fonctionnent ({ $reason }).
script-bad-line = cette ligne est ignorée ({ $reason }).
script-line-too-long = une ligne dépasse la limite de { $limit } octets.
language-unknown = La langue { $tag } n’est pas disponible.
language-empty = ce dossier ne contient aucun fichier .ftl.
language-syntax = ce n’est pas du Fluent valide ({ $reason }).

image-not-png = ce n’est pas une image PNG lisible ({ $reason }).
image-too-large = l’image dépasse la limite de { $limit } pixels de côté.
level-image-replaced = { $cause } Les dessins intégrés la remplacent.
level-is-xml = c’est du XML. Dans Tiled, exportez la carte en JSON (.tmj) avec ses jeux de tuiles intégrés.
level-encoded = ce calque est en base64. Dans Tiled, choisissez le format de calque CSV.
level-infinite = cette carte est infinie. Dans Tiled, décochez « Infinie » dans ses propriétés.
level-orientation = cette carte est de type { $orientation }, et seules les cartes orthogonales sont jouables.
level-no-size = la largeur ou la hauteur de la carte ou de ses tuiles est nulle.
level-too-many-cells = un calque dépasse la limite de { $limit } cases.
level-too-many-layers = la carte dépasse la limite de { $limit } calques.
level-too-many-objects = la carte dépasse la limite de { $limit } objets.
level-cell-count = ce calque a { $found } cases, alors que la taille de la carte en demande { $expected }.
level-no-terrain = aucun calque de tuiles ne s’appelle « terrain ».
level-two-terrains = deux calques de tuiles s’appellent « terrain ».
level-unknown-tile = la tuile { $id } n’est dans aucun jeu de tuiles.
level-tile-class = la classe de tuile « { $class } » est inconnue : ces tuiles sont donc solides.
level-no-start = il n’y a pas de départ.
level-second-start = il y a déjà un départ, et c’est le premier qui sert.
level-no-exit = il n’y a pas de sortie.
level-no-door = ce levier n’est relié à aucune porte.
level-outside = cet objet est hors de la carte.
level-in-wall = le héros serait dans un mur, colonne { $column }, ligne { $row }.
level-object-far = cet objet est démesurément loin ou grand.
level-property-missing = il manque la propriété « { $name } ».
level-property = dans la propriété « { $name } », { $cause }

window-no-display = Gambade ne peut pas ouvrir de fenêtre. Lancez-le depuis un bureau graphique, ou vérifiez DISPLAY.
window-no-qml = Gambade ne peut pas charger ses écrans. Il manque sans doute un module de Qt Quick : scripts/run les installe.
