sign-citadel-key = No switch for this door: it wants a key. Look back, above the top of the lift.

level-name-ramparts = The Sunset Ramparts
sign-ramparts-ride = The wall is in ruins, but its ferries still make their rounds. Miss one? It always comes back.
sign-ramparts-change = Change ferries halfway. Wait until they meet, then hop across.
sign-ramparts-turret = This ferry goes straight through the turret. You don’t! Hop up, and meet it on the other side.
sign-ramparts-thorns = Stand at the back and jump forward over the spikes: the ferry goes on without you.

level-name-clockwork = The Great Clock
sign-clockwork-lift = The clock is stuck on winter, but its lifts still run. Ride one up to the key.
sign-clockwork-hatch = The lift goes through the hatch, but leaves its passengers behind. Get off halfway and throw the switch!
sign-clockwork-pistons = Tick: one rises. Tock: the next comes down. Jump when they are level.
sign-clockwork-dial = Two locks guard the belfry. One key at ten, one key at two, then straight up to twelve.

level-name-throne = The Briar Throne
sign-throne-garden = Keep off the beds. The springs are from the orchard, and bounce just the same.
sign-throne-deep = Tired stones, and crystals from the deep. Keep moving, and dash from one crystal to the next.
sign-throne-works = Last ferry for the throne. Passengers will kindly open the gate themselves.
sign-throne-together = Stone, spring, crystal, key, ferry. All together now!
sign-throne-king = The Thorn King holds court ahead. There is no way around him. Courage!
