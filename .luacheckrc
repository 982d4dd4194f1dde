std = "lua54"
max_line_length = 100
include_files = { "scripts/**/*.lua", "solitaire/**/*.lua", ".luacheckrc" }
