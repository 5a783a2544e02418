
## This language

# What it calls itself, in the list of languages.
language_name = English
# What opens and closes a quotation. They take the place of backticks.
quote_marks = “”
digit_group_mark = ,
decimal = { $whole }.{ $fraction }
seconds = { $number } s
language = Language
language_automatic = Automatic

## The page, before the game has started. These are plain text on one line.

page_description = A puzzle game about a stone that will not stop.
page_loading = Loading
page_no_webgl = Curling needs WebGL2, which this browser lacks or has turned off. Try a newer browser, or turn on its graphics acceleration.
page_no_download = The game could not be downloaded. Check the connection, and reload the page.
page_crashed = Something went wrong. Your progress is saved, so reload the page to go on.
