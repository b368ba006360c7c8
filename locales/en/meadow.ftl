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
