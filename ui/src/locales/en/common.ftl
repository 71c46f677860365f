close = Close
back = Back
dismiss = Dismiss

## Games

preset-classic = Classic
preset-classic-about = 10×10, 9 kinds, two turns
preset-mid-autumn = Mid-Autumn
preset-mid-autumn-about = 10×10, 4 kinds, free lines
preset-shisen = Shisen
preset-shisen-about = 18×8, 36 kinds, two turns

mode-journey = Journey
mode-arcade = Arcade
mode-daily = Daily
mode-custom = Custom
mode-pasted = Pasted
mode-shared = Shared
mode-practice = Practice
mode-level = Level { $level }
mode-stage = Stage { $stage }

difficulty = Difficulty
difficulty-any = Any
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-expert = Expert
difficulty-any-about = A fair shuffle. Like every deal, it can be won.
difficulty-easy-about = Nearly any order of moves clears it.
difficulty-normal-about = Careless play jams about half the time.
difficulty-hard-about = Careless play usually jams.
difficulty-expert-about = It can be won, but hardly ever by luck.

## Rules. Directions are as they look on screen.

link-free = Lines wind freely
shift-left = Tiles slide left
shift-right = Tiles slide right
shift-up = Tiles rise
shift-down = Tiles fall
shift-apart-x = Tiles part to the sides
shift-apart-y = Tiles part up and down
shift-together-x = Tiles close in from the sides
shift-together-y = Tiles close in from top and bottom
shift-left-right = Top slides left, bottom right
shift-right-left = Top slides right, bottom left
shift-up-down = Left rises, right falls
shift-down-up = Left falls, right rises
shift-outward = Tiles spread to the corners
shift-inward = Tiles gather in the middle
