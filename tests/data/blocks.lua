-- Two like blocks on a small board, whose moves have like names.
start = "S.S" .. "..." .. "..#"

function moves(state, move)
  for cell in state:gmatch("()S") do
    local column = (cell - 1) % 3
    local ways = { { "up", -3 }, { "down", 3 }, { "left", column > 0 and -1 }, { "right", column < 2 and 1 } }
    for _, way in ipairs(ways) do
      local to = way[2] and cell + way[2]
      if to and to > 0 and state:sub(to, to) == "." then
        move("slide " .. way[1], (state:gsub("().", { [cell] = ".", [to] = "S" })))
      end
    end
  end
end

function goal(state)
  return state:sub(7, 7) == "S"
end

function board(state)
  return { state:sub(1, 3), state:sub(4, 6), state:sub(7, 9) }
end

function label(state)
  return table.concat(board(state), "\n")
end
