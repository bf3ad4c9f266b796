### The settings dialog.

settings-legal = Show legal moves
settings-legal-help = A dot on each square that you can play.
settings-sound = Sound
settings-sound-help = A quiet tap for each disc.
settings-theme = Theme
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
settings-keyboard = Keyboard
settings-keyboard-help = Move about the board with the arrow keys and play with <key>Enter</key>, or just type a square, such as <key>d</key> <key>3</key>.
settings-offline = Offline
settings-offline-ready = Ready: Outflank works on this device with no connection.
settings-offline-not-ready = Not stored for offline play yet.
