creature-pedlar = Colporteur

region-meadow = Les Prés dormants
region-cavern = Le Pays d’En-Dessous
region-citadel = La Couronne de Ronces

story-meadow-opening-1 = À une minute du printemps, la Grande Horloge s’arrêta. Sur chaque porte, un billet : « Printemps annulé, pour son bien. Le Roi. »
story-prologue-1 = Mais ça ne s’annule pas, un printemps ! Il faudrait que quelqu’un monte le lui dire !
story-prologue-2 = Quelqu’un, en général, c’est moi. Tiens, l’encre a coulé. Il n’a pourtant pas plu.
story-meadow-opening-2 = Sans lui, le crocus de Mamie ne sortira jamais. J’ai emporté le pot. Et des tartines.
story-meadow-opening-3 = Eh bien, on va le chercher, ce printemps ! Le premier à la citadelle a gagné, Bram !
story-meadow-closing-1 = Halte ! Vous piétinez mon expérience. Voilà quarante jours que j’observe ce bourgeon, et il ne fait rigoureusement rien.
story-meadow-closing-2 = Pardon, madame. Le mien, c’est pareil. Avec Pip, on va justement en toucher deux mots au Roi des Ronces.
story-meadow-closing-3 = Orla, autrice de l’Almanach infaillible. J’ai annoncé le printemps pour le 20 mars. Noir sur blanc. Puis-je ajouter un troisième mot ? Il est inflammable.
story-meadow-closing-4 = Elle me plaît ! Tu sais courir ?
story-meadow-closing-5 = J’ai beaucoup lu sur la question.
story-meadow-closing-6 = Orla la magicienne rejoint l’équipe.

story-orchard-opening-1 = Un verger plein de ressorts ! Orla, tu sautes la première ?
story-orchard-opening-2 = Certainement pas, Pip. Ce n’est pas de mon ressoooOOORT !
story-orchard-opening-3 = Gare aux pommes. Elles sont de l’an dernier, et gelées jusqu’au trognon.
story-orchard-closing-1 = Ouf. Je vais souffler un peu sur cette vieille souche moussue.
story-orchard-closing-2 = Bonjour.
story-orchard-closing-3 = Oh ! Mille excuses. Une tartine ?
story-orchard-closing-4 = Moi, c’est Fenn. Je tenais compagnie aux pommiers. Ils trouvent le temps long. Le petit, dans ton pot, aussi.
story-orchard-closing-5 = On va délivrer le printemps. Tu viens ? Départ dans trois, deux, un…
story-orchard-closing-6 = Fenn, druide de son état, rejoint l’équipe. Un bon quart d’heure plus tard.

story-brook-opening-1 = Ce ruisseau est trop bavard pour geler. Il dit de sauter. Mais il est farceur.
story-brook-opening-2 = Je dis ça comme ça, mais une armure, ça ne flotte pas.
story-brook-closing-1 = Mes meilleurs clients ! Mes seuls clients ! Un petit chapeau de paille ? J’en ai commandé trois cents pour le 20 mars.
story-brook-closing-2 = Quelle drôle d’idée.
story-brook-closing-3 = La faute à un almanach. Ah, si je tenais celui qui l’a écrit…
story-brook-closing-4 = Celle. Enfin, j’imagine. Et où mène ce chemin ?
story-brook-closing-5 = Au hallier du Vieux Boutoir. Dans le temps, il promenait les enfants sur son dos. Maintenant, il abat des chênes. Avec le front.
story-brook-closing-6 = Ce n’est pas de la colère. Il a mal quelque part.

story-thicket-opening-1 = Regardez ces empreintes ! Bram, tu pourrais prendre un bain dans celle-là !
story-thicket-opening-2 = Tout doux. Il a été marcassin, lui aussi.
story-thicket-closing-still = Aïe. Aïe ! N’approchez pas, ou je… aïe.
story-thicket-closing-1 = Le Vieux Boutoir retient son souffle. Fenn plonge le bras dans ses soies et en retire une épine longue comme une épée.
story-thicket-closing-thaw = Il pousse un soupir de quarante jours, tiède comme une étable. D’ici jusque chez Bram, le givre lâche prise, brin d’herbe après brin d’herbe.
story-thicket-closing-2 = Oh. Oh, ça va mieux. J’ai été odieux, n’est-ce pas ? Il me semble qu’il y avait plus d’arbres, avant.
story-thicket-closing-3 = Personne n’est aimable avec une écharde. Tenez, prenez celle au miel.
story-thicket-closing-4 = J’étais juste monté prendre de ses nouvelles. Avant d’être roi, il était jardinier, vous savez. Il me mettait des glands de côté.
story-thicket-closing-5 = Par la route, vous ne passerez jamais. Prenez sous la montagne. L’entrée est juste… reculez, je vous prie… là.
story-thicket-closing-6 = Il n’y avait pas d’entrée il y a deux secondes. Je l’adore. En route !

story-cavern-opening-1 = Il fait dans ces grottes aussi clair qu’à midi. J’y consacre une page entière.
story-cavern-opening-2 = Tu peux nous la lire ? Je viens de me prendre un mur.
story-cavern-closing-1 = Neuf cristaux sur dix sont éteints. Non, pas éteints : vidés. Quelqu’un est parti avec la lumière.
story-cavern-closing-2 = C’est cette lueur qui réveille les racines. Sans elle, elles laisseront passer l’heure.
story-cavern-closing-3 = Donc on sauve le printemps, et son réveille-matin avec. Parfait ! Qui est-ce qui me tient la main ?
story-cavern-closing-4 = Moi. C’est pour rassurer le crocus.

story-chasm-opening-1 = Ces pierres sont à bout. Ne vous reposez pas trop sur elles.
story-chasm-opening-2 = Un sol qui interdit de traîner ? Enfin quelqu’un qui me comprend !
story-chasm-closing-1 = Un, deux, trois, quatre, et le pot. Tout le monde est là. Mais les tartines sont tombées.
story-chasm-closing-2 = Onze secondes, et toujours aucun bruit. Passionnant. Je veux dire : toutes mes condoléances.
story-chasm-closing-3 = Tu n’avais qu’une main de libre, et tu as sauvé un pot de terre plutôt que le goûter ?
story-chasm-closing-4 = Mamie l’a planté à l’automne. Elle savait qu’elle ne le verrait pas fleurir. Elle a dit que ça ferait toujours plaisir à quelqu’un.
story-chasm-closing-5 = … Ah. Il me reste un demi-biscuit. Tiens, il est pour toi.

story-geode-opening-1 = Des cristaux qui vous relancent en plein vol. C’est, à proprement parler, impossible.
story-geode-opening-2 = Attends qu’on ait traversé pour le leur dire !
story-geode-closing-1 = J’ai refait mes calculs. Nous aurions dû tomber quatorze fois. Je me suis trompée, et je crois bien que cela m’a plu.
story-geode-closing-2 = Ça te va bien.
story-geode-closing-3 = Chapeaux de paille ! Très bien aussi contre les gouttes ! Vous montez ? Cachez ce qui brille. Elle m’a pris ma lanterne, mes cuillères et l’éclat de mon sourire.
story-geode-closing-4 = Qui ça, elle ?
story-geode-closing-5 = La Phalène de Cristal. Des ailes comme des vitraux. Et jamais un achat.

story-hollow-opening-1 = Qui monte chez moi ? Allez-vous-en. Il n’y a pas de lumière ici. Je viens de la recompter.
story-hollow-opening-2 = Quelle idée j’ai eue d’astiquer mon armure…
story-hollow-opening-3 = Ça monte, derrière nous. Pour une fois, je propose qu’on se dépêche.
story-hollow-closing-1 = Ne prenez pas tout. S’il vous plaît. Les jours ne rallongeaient plus, alors je me suis dit : et si la lumière ne revenait jamais ?
story-hollow-closing-2 = Vous avez peur du noir. Moi aussi. Ça aide de donner la main à quelqu’un, et vous en avez six.
story-hollow-closing-3 = Elle reviendra, madame. Je ne donne plus de dates. Mais je vous donne ma parole.
story-hollow-closing-4 = La Phalène ouvre ses ailes. La lumière coule dans la montagne comme du miel tiède. La glace goutte et, tout là-haut, mille et mille racines s’étirent.
story-hollow-closing-5 = Oh. C’est plus joli quand il y en a partout. Montez, je vous dépose à sa porte. Ménagez-le, si possible : la nuit, à travers la roche, je l’entends pleurer.

story-citadel-opening-1 = La citadelle ! J’ai gagné ! On remet ça : le dernier au trône est un navet.
story-citadel-opening-2 = Essuyez-vous les pieds. On est quand même chez quelqu’un.
story-citadel-closing-1 = Curieux. Toutes ces serrures sont montées à l’envers. Elles ne servent pas à empêcher d’entrer.
story-citadel-closing-2 = Non. À empêcher de partir.
story-citadel-closing-3 = Il y a un petit arrosoir près de la porte. Quelqu’un l’a rafistolé je ne sais combien de fois.
story-citadel-closing-4 = Ah non, arrêtez. J’ai fait tout ce chemin pour botter les fesses d’un tyran, et vous êtes en train de me le gâcher.

story-ramparts-opening-1 = Je vous vois, en bas. Descendez de mes remparts. Vous marchez sur le lierre.
story-ramparts-opening-2 = Il faut ATTENDRE les plateformes ? C’est donc vraiment un monstre.
story-ramparts-opening-3 = Pour aujourd’hui, j’avais prévu une brise légère. Quelqu’un peut-il rattraper mon chapeau ?
story-ramparts-closing-1 = On voit tout, d’ici. Le ruisseau, le verger… Ce petit point, c’est ma cheminée. Dimanche, on sera à la maison.
story-ramparts-closing-2 = Moi à mes épreuves, Fenn à ses pommiers. Chacun retrouvera sa place.
story-ramparts-closing-3 = Ah. Oui. Chouette. Et si on faisait une pause ? Une longue ? Rien ne presse.
story-ramparts-closing-4 = Bram, vérifie que Pip n’a pas de fièvre.

story-clockwork-opening-1 = La Grande Horloge des saisons ! Tous les rouages tournent, et pourtant l’aiguille ne bouge pas.
story-clockwork-opening-2 = Comme Pip, aujourd’hui.
story-clockwork-closing-1 = Voilà la panne. Il a attaché l’aiguille à une minute du printemps. Avec du raphia.
story-clockwork-closing-2 = C’est son nœud. Lui seul peut le défaire. Tu traînes, Pip. Toi qui ne traînes jamais.
story-clockwork-closing-3 = Quand on aura gagné, ce sera fini, hein ? Chacun chez soi. C’est la première fois que des gens arrivent à me suivre. J’aimais bien.
story-clockwork-closing-4 = Les pommiers perdent toutes leurs feuilles, tous les ans. Je n’en connais pas un qui refuse de bourgeonner.
story-clockwork-closing-5 = Et puis le dimanche, on déjeune chez moi. Tous les quatre. Tous les dimanches.
story-clockwork-closing-6 = … Il y a une de ces poussières, dans cette horloge. Allez, bande de navets !

story-throne-opening-1 = Faites demi-tour. Avec moi, il est à l’abri. Rien n’éclôt, donc rien ne se fane.
story-throne-opening-2 = J’évalue nos chances à… Non. Je préfère avoir la surprise.
story-throne-opening-3 = Cette fois, on ne fait pas la course. Tous ensemble !
story-throne-closing-1 = J’ai fait pousser soixante printemps. Le dernier était parfait, et j’en ai ramassé chaque pétale. Alors j’ai pensé : s’il ne commence pas, il ne finira jamais.
story-throne-closing-2 = Je sais. J’ai essayé aussi, dans votre escalier. Mais comme ça, on ne garde rien. On s’en prive, c’est tout.
story-throne-closing-3 = C’est le crocus de ma grand-mère. Il ne durera que quinze jours, mais elle voulait qu’il fasse plaisir à quelqu’un. Il lui faudrait un jardinier.
story-throne-closing-4 = … Vous l’avez beaucoup trop arrosé, espèce de grande casserole. Donnez-moi ça. Et tenez-moi cette couronne : j’ai un nœud à défaire.
story-throne-closing-5 = La Grande Horloge sonne, et le givre prend congé. Les ronces se couvrent de fleurs. Dans un pot ébréché, une petite chose mauve ouvre l’œil.
story-throne-closing-6 = Bonjour.
story-throne-closing-7 = Dévalisé ! Trois cents chapeaux ! Le sanglier en a pris deux, et la phalène veut le sien à paillettes. Béni soit cet almanach !
story-throne-closing-8 = Il se trouve que j’en suis l’autrice. Dans le prochain, on lira : « Printemps : quand il voudra. Dimanche : chez Bram. »
story-throne-closing-9 = Ce printemps-là vint tard, et passa, comme tous les printemps. Puis il y eut l’été, et beaucoup de dimanches, avec une cinquième chaise pour le jardinier.
story-throne-closing-10 = Bon, il faut encore rentrer. Le premier arrivé a… Non, attendez. Si on marchait ?

story-windfall-opening-1 = Le fond du verger. Ici, les pommes ne tombent pas. Elles visent.
story-windfall-opening-2 = Et on me demande pourquoi je garde mon casque.

story-millrace-opening-1 = Toute cette eau qui court au moulin… Je parie que j’arrive avant elle !
story-millrace-opening-2 = J’ai vérifié : une armure, ça ne flotte toujours pas.

story-glimmer-opening-1 = La Phalène a oublié un coin, dirait-on.
story-glimmer-opening-2 = Si quelqu’un a besoin qu’on lui tienne la main, j’en ai deux. S’il vous plaît.

story-undertow-opening-1 = C’est ici que vient le ruisseau quand il ne plaisante plus.
story-undertow-opening-2 = Prenez votre souffle ! Bram, prends-en deux.

story-gale-opening-1 = Mon échelle des vents s’arrête à douze. Il va me falloir un barreau de plus.
story-gale-opening-2 = QUOI ? J’ENTENDS RIEN ! C’EST GÉNIAL, HEIN ?

story-escapement-opening-1 = L’échappement. Ne vous fiez pas au nom : rien ne dit qu’on en réchappe.
story-escapement-opening-2 = Une course contre la montre. DANS la montre ! J’ai attendu ça toute ma vie.

story-sunday-1 = Dernier dimanche d’automne. Le déjeuner a duré jusqu’à la nuit. Alors la Phalène a allumé douze gemmes, et Bram les a pendues à la corde à linge.
story-sunday-2 = Je les ai pesées, je les ai fait bouillir, j’en ai même léché une. J’ai le plaisir de vous annoncer que j’ignore tout à fait ce que c’est.
story-sunday-3 = Des pétales. Les douze derniers de mon printemps parfait. À force de les serrer, j’en ai fait des pierres. Je les avais cachés là où nul être sensé n’irait.
story-sunday-4 = C’est là que j’ai regardé en premier ! … Vous voulez qu’on vous les rende ?
story-sunday-5 = Non. Ils sont mieux au-dessus d’une table. Et puis j’ai les mains prises. J’ai vidé votre pot, grande casserole : ce crocus a fait des petits. Douze bulbes.
story-sunday-6 = Douze ! Oh, Mamie… On pourrait en planter un à la place de chaque gemme. Tout le long du chemin. Ça fera toujours plaisir à quelqu’un.
story-sunday-7 = Refaire toute la route ? Tous ensemble ? Départ à l’aube, bande de navets ! … Enfin, après les tartines.
story-sunday-8 = Voilà le givre. Il est à l’heure, et il ne fait que passer. Bonne nuit, les petits.

credits-ahead = En tête
credits-ahead-text = Pip, qui tient à ce que ça se sache
credits-catering = Tartines et port du pot
credits-catering-text = Bram, pour Mamie
credits-forecasts = Prévisions
credits-forecasts-text = Orla (à peu près) et Fenn (tôt ou tard)
credits-villains = Les méchants, qui vont beaucoup mieux
credits-villains-text = Le Vieux Boutoir, la Phalène de Cristal et le jardinier
credits-hats = Chapeaux
credits-hats-text = Le colporteur. Ni repris ni échangés
credits-made = Textes, images et musique
credits-made-text = Cultivés par le projet Gambade
credits-built = Outils de jardin
credits-built-text = Rust, Qt et un bout de raphia
credits-thanks = Et vous
credits-thanks-text = Merci d’avoir suivi. On vous attend dimanche
