level-name-orchard = Windfall Orchard
sign-orchard-spring = The pickers here have no use for ladders. Step on a spring and up you go!
sign-orchard-steer = Steer in the air with { $left } and { $right }, and bounce from one spring to the next.
sign-orchard-back = The best apples grow at the top. Bounce left, then right, then do it again!

level-name-brook = Chatterbox Brook
sign-brook-dash = The brook is far below, and freezing. Bounce, then press { $dash } at the top. Every spring gives your dash back!
sign-brook-up = Waterfall closed until the thaw. At the top of the bounce, hold { $up } and press { $dash }.
sign-brook-under = A rock in the way? Slide down it, and press { $dash } only once you are underneath.
sign-brook-slant = High and far? Bounce, hold { $up } and { $right }, then press { $dash }.

level-name-thicket = Old Tusk’s Thicket
sign-thicket-thorns = The briars have taken the path. Trust the springs and follow the coins.
sign-thicket-trap = Thorns overhead! Not every spring is your friend: jump over the ones under the thorns.
sign-thicket-burrow = Something very large went through here. Bounce and dash to follow it, and keep off the walls on the way up!
sign-thicket-tusk = Old Tusk’s den. No rides until further notice. Stock up before you go in!

sign-meadow-first-fight = Slimes ahead! Touch a monster and a battle begins.
sign-meadow-brazier = A cold brazier, a shut door. Come back with somebody who likes fire.
sign-meadow-bridge = This bridge has one crossing left in it. Run!
sign-meadow-spring = Hold { $right } and enjoy the flight.
sign-meadow-thorns = Thorns sting, but you only go back to the last flag. Jump, then { $dash }!
sign-meadow-dagger = A switch in a mouse hole! Pip throws a dagger with { $talent }.
sign-meadow-pound = { $swap } puts Bram in front. Jump over the cracked stone, then pound with { $talent }.
sign-meadow-bounce = Bram’s pound bounces off thorns. Jump over them, and press { $talent }. Armour has its uses.
sign-meadow-drop = Bats below! Pound onto a monster, and it starts the battle dazed.
sign-meadow-flight = A spring gives your dash back. Bounce, { $dash }, and bounce again!
sign-meadow-dagger-up = A dagger goes where you aim. Hold { $up }, and let Pip throw.
sign-meadow-sails = Ride the sails, or climb inside the mill.

sign-orchard-apple = Ripe apples shake, then drop. Don’t stop to look up.
sign-orchard-rope = Need a bridge? Hold { $up } and { $right }, and let Pip cut the rope with { $talent }.
sign-orchard-bait = An apple in the way? Step near, step back, and go once it has dropped.
sign-orchard-glide = Put Orla in front with { $swap }. Jump, then hold { $talent } to glide.
sign-orchard-updraught = Rising air lifts a glider. Keep holding { $talent }.
sign-orchard-lift = Pickers’ lift, down only. Stand on the log and have Pip cut the rope.
sign-orchard-brazier = Orla lights a brazier with { $talent }. It opens the door, and scorches monsters nearby.
sign-orchard-spring-glide = Bounce first, then glide. The higher you start, the further you go.
sign-orchard-bell = The finest fruit is out of reach. If only one could grow a step in mid-air.

sign-brook-swim = In water, each { $jump } is a stroke. Hold { $down } to dive.
sign-brook-current = The streaks show where the brook is going. It will take you along.
sign-brook-leaf = Swim under, or climb over: in mid-air, Fenn grows a leaf to stand on with { $talent }.
sign-brook-fall = Down you go! A waterfall always has something behind it.
sign-brook-eddy = Water gives your dash back. Press { $dash } against the stream, and rest where it is still.
sign-brook-leap = Do as the salmon do: leap out with { $jump }, then dash up and over.
sign-brook-cliff = Jump, grow Fenn’s leaf with { $talent }, then jump again and dash { $up }.
sign-brook-spout = A spout carries you to its top. Leap from there.
sign-brook-deep = The deep end. Don’t worry: nobody here runs out of breath.

sign-thicket-pound = Too wide to jump. Let Bram pound the briars with { $talent }, bounce, and do it again.
sign-thicket-burr = Burrs keep to their tracks. Watch one go by before you follow.
sign-thicket-false = The hoofprints go straight into this wall. So do the coins.
sign-thicket-pound-dash = Every bounce gives your dash back.
sign-thicket-burr-bounce = Bram can pound off a burr too. It makes a prickly staircase.
sign-thicket-run = That rumble is Old Tusk. Run! Take the high path at the end, and you will land on his back.
sign-thicket-lane = The briars have taken the road. The old lane goes under them.

level-name-windfall = The Windfall Way
sign-windfall-skim = Only a skim gets out against this gale. Hold { $down } and { $right }, press { $dash }, then hold { $jump } at once.
sign-windfall-long = No glider flies in this wind. Long jump: { $dash } along the ground, and { $jump } before the dash ends.
sign-windfall-crystal = Long jump into the crystal, then dash again.
sign-windfall-bounce = Wall bounce: jump, dash { $up } along the trunk, and press { $jump } during the dash.
sign-windfall-lift = Jump as the bough whips forward, and its speed is yours.
sign-windfall-leaf = One long jump is not enough. Grow Fenn’s leaf halfway, and make another from it.
sign-windfall-storm = Here comes the storm. Don’t stop!

level-name-millrace = The Millrace
sign-millrace-skim = The undertow spares nobody. Skim: hold { $down } and { $right }, press { $dash }, then hold { $jump } at once.
sign-millrace-hop = Land, and skim again. A skim stays under the thorns.
sign-millrace-tail = With the stream behind you, a skim goes twice as far.
sign-millrace-crystal = Skim into the crystal, then dash.
sign-millrace-sluice = Somebody has opened the sluice. Go!
