# Words that the window and the command line share.

go = Go { $cells }
turn-left = Turn left
turn-right = Turn right
north = north
east = east
south = south
west = west
pose = row { $row }, col { $col }, { $facing }
cell = row { $row }, column { $col }
a-belt = a belt
a-turntable = a turntable
a-grate = a grate
a-parcel = a parcel
a-switch = a switch
a-gate = a gate
many-routes = 4 billion+
easy = Easy
medium = Medium
hard = Hard
expert = Expert
generated-name = { $difficulty } { $seed }
assisted = assisted
better = better: { $command }
