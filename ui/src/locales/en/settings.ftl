settings-title = Settings
settings-tiles = Tiles
settings-theme = Look
theme-system = Auto
theme-night = Night
theme-day = Day
settings-line = Line duration
settings-seconds = { $seconds } s
settings-speed = Animation speed
settings-play = Play
settings-sound = Sound
settings-volume = Volume
settings-haptics = Vibration
settings-clock = Show the clock
settings-clock-about = A time limit is always shown
settings-language = Language
language-system = Auto

credits-title = Credits
credits-text = Mooncake Link is free software under the MIT licence. Its mooncakes, scenes and sounds were made for it. The translations and the almanac were written by a language model.
credits-art = Art
credits-type = Type
credits-software = Built with

almanac-title = Almanac
almanac-text = Mooncakes, and the other good things of the Mid-Autumn Festival.
