creature-pedlar = Pedlar

region-meadow = The Waiting Fields
region-cavern = The Glimmering Deep
region-citadel = The Briar Crown

story-meadow-opening-1 = At one minute to spring, the Great Clock stopped. On every door was a note: “Spring is cancelled, for its own good. The King.”
story-prologue-1 = You can’t CANCEL spring! Somebody ought to go up there and tell him!
story-prologue-2 = “Somebody” generally means me. That’s odd: the ink has run, and it hasn’t rained.
story-meadow-opening-2 = Gran’s crocus won’t come up without it. I’ve brought the pot along. And sandwiches.
story-meadow-opening-3 = Then we’ll go and fetch spring ourselves. Race you to the citadel, Bram!
story-meadow-closing-1 = Stop! You are standing in my experiment. I have watched that bud for forty days, and it has done precisely nothing.
story-meadow-closing-2 = Sorry, miss. Mine’s the same. Pip and I are off to have a word with the Thorn King about it.
story-meadow-closing-3 = Orla, author of the Infallible Almanac. I announced spring for the twentieth of March. In print. Might this word involve setting fire to him?
story-meadow-closing-4 = I like her! Can you run?
story-meadow-closing-5 = I have read widely on the subject.
story-meadow-closing-6 = Orla the mage joins the party.

story-orchard-opening-1 = Look, springs! Dozens of them! Well, that was easy.
story-orchard-opening-2 = Wrong sort, Pip. And I have no intention of stepping on oooOOOH!
story-orchard-opening-3 = Mind your heads. Those are last year’s apples, and they’re frozen solid.
story-orchard-closing-1 = Oof. I’ll just have a sit-down on this mossy old stump.
story-orchard-closing-2 = Good morning.
story-orchard-closing-3 = Oh! I do beg your pardon. Sandwich?
story-orchard-closing-4 = Fenn. I was keeping the apple trees company. They’re tired of waiting. So is the little one in your pot.
story-orchard-closing-5 = We’re off to get spring back. Coming? We leave in three, two, one…
story-orchard-closing-6 = Fenn the druid joins the party, about a quarter of an hour later.

story-brook-opening-1 = This brook never stops talking long enough to freeze. It says to jump. It may be joking.
story-brook-opening-2 = I’d just like to mention that armour doesn’t float.
story-brook-closing-1 = My best customers! My only customers! Can I tempt you with a sun hat? I ordered three hundred for the twentieth of March.
story-brook-closing-2 = Whatever for?
story-brook-closing-3 = Some almanac. If I ever meet the author…
story-brook-closing-4 = I hear she has moved abroad. What lies down this road?
story-brook-closing-5 = The thicket, and Old Tusk. He used to give the children rides. These days he goes through trees. The short way.
story-brook-closing-6 = That isn’t anger. Something hurts.

story-thicket-opening-1 = Big hoofprints. Really big. Bram, you could have a bath in this one!
story-thicket-opening-2 = Gently, now. He was a piglet once.
story-thicket-closing-still = Ow. Ow! Keep back, or I shall… ow.
story-thicket-closing-1 = Old Tusk holds very still. Fenn reaches into the bristles and draws out a thorn as long as a sword.
story-thicket-closing-thaw = Out comes a sigh, forty days long and as warm as a stable. From here to Bram’s doorstep, the frost lets go of the grass.
story-thicket-closing-2 = Oh. Oh, that’s better. Have I been dreadful? I remember there being more trees.
story-thicket-closing-3 = Nobody’s at their best with a splinter. Here, have the egg and cress.
story-thicket-closing-4 = I only went up to ask after him. He was the gardener there, you know, before he was a king. He used to save me acorns.
story-thicket-closing-5 = You’ll never get through by the road. Go under the mountain. The door is just… stand back, please… here.
story-thicket-closing-6 = That wasn’t a door a second ago. I love him. Come on!

story-cavern-opening-1 = These caves are famously as bright as noon. I devote a whole page to it.
story-cavern-opening-2 = Could you read it out? I’ve just walked into a wall.
story-cavern-closing-1 = Nine crystals in ten have gone out. No, not gone out: been emptied. Somebody has made off with the light.
story-cavern-closing-2 = The roots wake by that glow. Without it they won’t know when it’s time.
story-cavern-closing-3 = So we rescue spring and its alarm clock. Fine! Who’s got hold of my hand?
story-cavern-closing-4 = Me. It’s so the crocus doesn’t get scared.

story-chasm-opening-1 = These stones are very tired. Don’t lean on them long.
story-chasm-opening-2 = A floor that won’t let you stand still? Finally, somebody gets me!
story-chasm-closing-1 = One, two, three, four, and the pot. All here. I’m afraid the sandwiches fell.
story-chasm-closing-2 = Eleven seconds, and still no thud. Fascinating. I mean, my condolences.
story-chasm-closing-3 = You had one free hand, and you saved a pot of dirt instead of lunch?
story-chasm-closing-4 = Gran planted it last autumn. She knew she wouldn’t see it. She said somebody ought to.
story-chasm-closing-5 = …Oh. I’ve got half a biscuit. It’s yours.

story-geode-opening-1 = Crystals that renew one’s momentum in mid-air. That is, strictly speaking, impossible.
story-geode-opening-2 = Don’t tell them till we’re across!
story-geode-closing-1 = I have checked my figures twice. By rights we should have fallen fourteen times. I was wrong, and I believe I enjoyed it.
story-geode-closing-2 = It suits you.
story-geode-closing-3 = Sun hats! Also good against drips! Heading up to the hollow? Hide anything shiny. She took my lantern, my spoons and the gleam in my eye.
story-geode-closing-4 = Who did?
story-geode-closing-5 = The Crystal Moth. Wings like a cathedral window. Never buys a thing.

story-hollow-opening-1 = Who’s that on my stairs? Go away. There isn’t any light here. I’ve counted it.
story-hollow-opening-2 = I do wish I hadn’t polished my armour.
story-hollow-opening-3 = Something is rising behind us. For once, I suggest we hurry.
story-hollow-closing-1 = Don’t take it all. Please. The days stopped getting longer, and I thought: what if this is all the light there’ll ever be?
story-hollow-closing-2 = You’re afraid of the dark. So am I. It helps if you hold somebody’s hand, and you’ve got six.
story-hollow-closing-3 = There will be more, madam. I no longer give dates. But you have my word.
story-hollow-closing-4 = The Moth opens her wings. Light runs down through the mountain like warm honey. The ice begins to drip, and far above, a million roots stir.
story-hollow-closing-5 = Oh. It’s prettier spread out. Climb on, I’ll fly you to his gate. Be kind if you can: at night I hear him through the rock, crying.

story-citadel-opening-1 = The citadel! I win! New race: last one to the throne is a turnip.
story-citadel-opening-2 = Wipe your feet, everyone. It’s still somebody’s home.
story-citadel-closing-1 = Curious. All these locks, and every one is fitted on the wrong side. They were not made to keep us out.
story-citadel-closing-2 = No. To keep something from leaving.
story-citadel-closing-3 = There’s a little watering can by the door. Somebody has mended it ever so many times.
story-citadel-closing-4 = Stop it, all of you. I’ve come a long way to kick a tyrant, and you’re spoiling him.

story-ramparts-opening-1 = I can see you down there. Get off my walls. You are treading on the ivy.
story-ramparts-opening-2 = You have to WAIT for the platforms? He really is a monster.
story-ramparts-opening-3 = For today I forecast a light breeze. Would somebody kindly catch my hat?
story-ramparts-closing-1 = You can see it all from here. The brook, the orchard… that speck is my chimney. We’ll be home by the end of the week.
story-ramparts-closing-2 = I to my proofs, Fenn to the apple trees. Everyone back in their proper place.
story-ramparts-closing-3 = Right. Yes. Great. Anyone want a rest? A long one? There’s no hurry.
story-ramparts-closing-4 = Bram, feel Pip’s forehead.

story-clockwork-opening-1 = The Great Clock of the seasons! Every wheel is turning, and yet the hand does not move.
story-clockwork-opening-2 = Like Pip, today.
story-clockwork-closing-1 = There is the fault. He has tied the hand down, one minute short of spring. With garden twine.
story-clockwork-closing-2 = His knot. Only he can undo it. You’re last, Pip. You’re never last.
story-clockwork-closing-3 = Once we win, it’s over, isn’t it? You all go home. Nobody’s ever kept up with me before. I liked it.
story-clockwork-closing-4 = Apple trees lose every leaf, every year. I’ve never known one refuse to bud.
story-clockwork-closing-5 = And there’s lunch at mine on Sundays. That’s all of you. That’s every Sunday.
story-clockwork-closing-6 = …It’s dusty in this clock. Come on, turnips!

story-throne-opening-1 = Turn back. It is safe here with me. Nothing opens, and so nothing falls.
story-throne-opening-2 = I put our chances at… no. I should rather like to be surprised.
story-throne-opening-3 = No racing this time. All together!
story-throne-closing-1 = Sixty springs I grew. The last was perfect, and it fell like all the rest. I swept up every petal. I thought: if it never begins, it need never end.
story-throne-closing-2 = I know. I tried it too, on your stairs. But you don’t get to keep it that way. You just don’t get to have it.
story-throne-closing-3 = This is my gran’s. It’ll only last a fortnight, and she said somebody ought to see it. I think it wants a gardener.
story-throne-closing-4 = …You have overwatered it, you great saucepan. Give it here. And somebody hold my crown: I have a knot to undo.
story-throne-closing-5 = The Great Clock strikes, and the frost goes home. The briars burst into roses, and in a chipped pot, something small and purple opens its eye.
story-throne-closing-6 = Good morning.
story-throne-closing-7 = Sold out! Three hundred hats! The boar took two, and the moth wants hers with sequins. Bless that almanac!
story-throne-closing-8 = I wrote it, as it happens. Next year’s will say: “Spring: when it is ready. Sundays: at Bram’s.”
story-throne-closing-9 = That spring came late and ended, as springs do. Then came summer, and a great many Sundays, with a fifth chair for the gardener.
story-throne-closing-10 = But first we have to get home. Race you! …No, wait. Let’s walk.

story-windfall-opening-1 = The old end of the orchard. These trees don’t drop their apples. They aim.
story-windfall-opening-2 = I knew there was a reason I never take this helmet off.

story-millrace-opening-1 = It’s called a millRACE. It’s asking for it!
story-millrace-opening-2 = I’ve checked, and armour still doesn’t float.

story-glimmer-opening-1 = The Moth appears to have missed a bit.
story-glimmer-opening-2 = If anybody needs a hand to hold, I’ve got two. Please.

story-undertow-opening-1 = This is where the brook goes when it stops joking.
story-undertow-opening-2 = Deep breath, everyone! Bram, take two.

story-gale-opening-1 = My scale of winds goes up to twelve. I shall need another page.
story-gale-opening-2 = WHAT? I CAN’T HEAR YOU! ISN’T IT GREAT?

story-escapement-opening-1 = The escapement. The name, I am sorry to say, is not a promise.
story-escapement-opening-2 = A race against the clock. The actual clock! I’ve waited all my life for this.

story-sunday-1 = The last Sunday of autumn. Lunch has run on into the dark, so the Moth has lit twelve gems, and Bram has hung them on the washing line.
story-sunday-2 = I have weighed them, boiled them and, in a weak moment, licked one. I am delighted to report that I have no idea what they are.
story-sunday-3 = Petals. The last twelve of my perfect spring. I held them so tight that they turned to stone. Then I hid them where no sensible person would go.
story-sunday-4 = That’s the first place I looked! …Do you want them back?
story-sunday-5 = No. They look better over a table. Besides, my hands are full. I emptied your pot, saucepan: that crocus has been busy. Twelve new bulbs.
story-sunday-6 = Twelve! Oh, Gran. We could plant one wherever we found a gem. All down the road. Then somebody’s bound to see it.
story-sunday-7 = The whole way again? All of us? We leave at dawn, turnips! …After breakfast. A long one.
story-sunday-8 = Here comes the frost. On time, and only visiting. Good night, little ones.

credits-ahead = Out in front
credits-ahead-text = Pip, who would like that noted
credits-catering = Catering and pot
credits-catering-text = Bram, for Gran
credits-forecasts = Forecasts
credits-forecasts-text = Orla (approximate) and Fenn (eventual)
credits-villains = Villains, all much better now
credits-villains-text = Old Tusk, the Crystal Moth and the gardener
credits-hats = Hats
credits-hats-text = The pedlar. No refunds
credits-made = Words, pictures and tunes
credits-made-text = Made by the Gambade project
credits-built = Garden tools
credits-built-text = Built with Rust and Qt, and a little twine
credits-thanks = And you
credits-thanks-text = Thank you for keeping up. Lunch is on Sunday
