-- Klotski: slide the large block to the bottom middle, one cell a move.
-- A state has a letter at each piece's top left cell, so like pieces are alike. "+" is the rest of a piece.
local width, height = 4, 5
local shapes = { S = { 0 }, V = { 0, width }, H = { 0, 1 }, B = { 0, 1, width, width + 1 } }
local ways = { { "up", 0, -1 }, { "down", 0, 1 }, { "left", -1, 0 }, { "right", 1, 0 } }

title = "Klotski"
start = "VB+V" .. "++++" .. "VH+V" .. "+SS+" .. "S..S"

local function slide(state, corner, letter, dx, dy)
  local cells = { state:byte(1, -1) }
  for _, offset in ipairs(shapes[letter]) do cells[corner + offset] = ("."):byte() end
  for _, offset in ipairs(shapes[letter]) do
    local column, cell = (corner + offset - 1) % width + dx, corner + offset + dx + dy * width
    if column < 0 or column >= width or cells[cell] ~= ("."):byte() then return nil end
    cells[cell] = (offset == 0 and letter or "+"):byte()
  end
  return string.char(table.unpack(cells))
end

function moves(state, move)
  for corner, letter in state:gmatch("()(%u)") do
    for _, way in ipairs(ways) do
      local next = slide(state, corner, letter, way[2], way[3])
      if next then move("slide " .. way[1], next) end
    end
  end
end

function goal(state)
  return state:sub(14, 14) == "B"
end

local function rows_of(text)
  local rows = {}
  for row = 1, height do rows[row] = text:sub((row - 1) * width + 1, row * width) end
  return rows
end

-- On a board, a character that fills a rectangle is one piece, so each tall piece gets its own.
function board(state)
  local cells, tall = {}, 0
  for corner, letter in state:gmatch("()([%u.])") do
    if letter == "V" then tall = tall + 1 end
    for _, offset in ipairs(shapes[letter] or { 0 }) do
      cells[corner + offset] = letter == "V" and ("$%&*"):sub(tall, tall) or letter
    end
  end
  return rows_of(table.concat(cells))
end

function label(state)
  return table.concat(rows_of(state), "\n")
end
