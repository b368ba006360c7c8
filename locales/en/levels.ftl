level-name-meadow = Buttercup Meadow
sign-meadow-run = Adventure lies to the east! Run with { $left } and { $right }.
sign-meadow-jump = Tap { $jump } for a little hop. Hold it for a great leap!
sign-meadow-ledges = Thin ledges let you jump up through them, then hold your weight.
sign-meadow-spikes = Spikes sting! No harm done: you pop back up at the last checkpoint you touched.
sign-meadow-hop = Mind your head! A light tap on { $jump } is all it takes.
sign-meadow-dash = Too far? Jump, then press { $dash } to dash. Landing gives your dash back.
sign-meadow-aim = Aim your dash! Jump, hold { $up } or { $up } and { $right }, then press { $dash }.
sign-meadow-slide = The way on is down. Push against a wall as you fall to slide gently.
sign-meadow-wall = Press { $jump } against a wall to kick off it. Bounce from side to side to climb!
sign-meadow-chest = Open chests with { $interact }. The best ones hide off the path: look up, look back!
sign-meadow-battle = Touch a monster and a battle begins. Not in the mood? Jump over it!
sign-meadow-surprise = Dash into a monster or land on it for first-round advantage. Caught from behind? It gets the edge!

level-name-cavern = Glimmer Cavern
sign-cavern-crumble = Cracked blocks give way, then grow back. Try these: the landing is safe, promise.
sign-cavern-refill = Jump, then dash through the green crystal with { $dash }: you can dash again, without landing!
sign-cavern-lid = Sometimes the way on is down. Stand on the cracked blocks and wait.
sign-cavern-door = Locked! The key is up the cracked steps. Keep those feet moving.
sign-cavern-both = Run, jump, dash, crystal, dash again. Almost out!

level-name-citadel = The Thorn Citadel
sign-citadel-platform = The drawbridge is long gone. Hop on the platform and enjoy the ride!
sign-citadel-switch = Nobody answers? Throw the switch with { $interact } and let yourself in.
sign-citadel-tower = This door opens from the top of the tower. Take the lift on the far side.
sign-citadel-ferry = This ferry stops for no one. Hop off, throw the switch, hop back on!
