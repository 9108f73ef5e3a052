std = "lua54"
globals = { "title", "reading", "start", "starts", "moves", "goal", "allowed", "label", "position", "board", "colors" }
read_globals = { "with", "param" }
