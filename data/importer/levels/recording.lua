-- All that a level file can reach. Each function brings its arguments into one flat form and records them.
-- A selection, and a place that is one square of a selection, is {selection = NUMBER}.
local record = ...

local function nothing() end

-- Rolls

local function rn2(faces) return record("roll", {faces = faces}) end
local function random(low, high)
    if not high then low, high = 1, low end
    return low + rn2(high - low + 1)
end
local function dice(count, faces)
    if not faces then count, faces = 1, count end
    local sum = 0
    for _ = 1, count do sum = sum + random(faces) end
    return sum
end

-- After a shuffle, each member may be any of them.
local function shuffle(list)
    local any = {one_of = table.move(list, 1, #list, 1, {})}
    for index = 1, #list do list[index] = any end
end

local function words(value, separator)
    if type(value) ~= "table" then return value end
    local seen, distinct = {}, {}
    for _, word in ipairs(value.one_of or value) do
        if not seen[word] then seen[word], distinct[#distinct + 1] = true, word end
    end
    return table.concat(distinct, separator or " or ")
end

-- Selections

local selection = {}
local operators = {__index = selection}
local function select_by(how, fields) return setmetatable({selection = record("select-" .. how, fields)}, operators) end
local function number(selected) return selected and selected.selection end
local function operator(how)
    return function(left, right) return select_by(how, {from = number(left), other = number(right)}) end
end
operators.__bor, operators.__add = operator "either", operator "either"
operators.__band, operators.__sub = operator "both", operator "without"
local function shape(how)
    return function(x, y, x2, y2) return select_by(how, {x = x, y = y, x2 = x2, y2 = y2}) end
end
selection.area, selection.fillrect = shape "box", shape "box"
selection.rect, selection.line, selection.floodfill = shape "outline", shape "line", shape "flood"
function selection.new() return select_by("none", {}) end
function selection.clone(from) return setmetatable({selection = from.selection}, operators) end
function selection.negate(from) return select_by("others", {from = number(from)}) end
function selection.percentage(from) return select_by("some", {from = number(from)}) end
function selection.match(pattern) return select_by("matching", {pattern = pattern}) end
function selection.filter_mapchar(from, terrain) return from & selection.match(terrain) end
function selection.randline(from) return from | selection.negate():percentage() end
function selection.grow(from, direction)
    local grown = select_by("grown", {from = number(from)})
    return (direction or "all") == "all" and grown or from | grown:percentage()
end
function selection.set(from, x, y)
    from.selection = number(from | (x and selection.area(x, y, x, y) or select_by("frame", {}):percentage()))
    return from
end
function selection.rndcoord(from)
    local place = from:clone()
    return {selection = place.selection, x = place, y = place}
end
function selection.bounds(from)
    local function edge(side) return record("edge", {from = number(from), side = side}) end
    return {lx = edge "left", ly = edge "top", hx = edge "right", hy = edge "bottom"}
end
function selection.iterate(from, visit)
    local function coordinate(index, axis) return record("square", {from = number(from), index = index, axis = axis}) end
    for index = 0, record("count", {from = number(from)}) - 1 do visit(coordinate(index, "x"), coordinate(index, "y")) end
    local doubtful = select_by("doubtful", {from = number(from)})
    if record("edge", {from = number(doubtful), side = "right"}) >= 0 then
        record("perhaps", {by = 1})
        visit(doubtful, doubtful)
        record("perhaps", {by = -1})
    end
end

-- The number of the selection that holds a place, given as x and y or as one value; nil for a random place.
local function place(x, y)
    if type(x) == "number" then return x >= 0 and number(selection.area(x, y, x, y)) or nil end
    if not x then return nil end
    if x.selection then return x.selection end
    if not x.one_of then return place(x[1] or x.x, x[2] or x.y) end
    local any = selection.new()
    for _, choice in ipairs(x.one_of) do any = any | {selection = place(choice)} end
    return number(any)
end

local function is_form(value) return type(value) == "table" and not (value.one_of or value.selection or value[1]) end

-- Takes both f({key = name, ...}) and f(name, place).
local function form(key, first, x, y)
    local given = is_form(first) and first or {[key] = first, x = x, y = y}
    if type(given[key]) == "table" and type(given[key].one_of and given[key].one_of[1]) ~= "string" then
        given = {x = first}
    elseif type(given[key]) == "number" then
        given = {x = first, y = x}
    end
    return given, place(given.coord or given.x, given.y)
end

local function box(corners, on_level)
    return select_by("box", {x = corners[1], y = corners[2], x2 = corners[3], y2 = corners[4], on_level = on_level})
end

-- The level

local des = {message = nothing, teleport_region = nothing, exclusion = nothing, random_corridors = nothing}
local holder, is_personal

local function fill(contents, by)
    if type(contents) ~= "function" then return end
    local outer = holder
    holder = by
    contents({})
    holder = outer
end

local function flag(value, name) return (value == true or value == 1) and name or nil end
local function put(kind, name, at, flags, more)
    local fields, list = more or {}, {}
    for _, each in pairs(flags or {}) do list[#list + 1] = each end
    table.sort(list)
    fields.kind, fields.name, fields.at, fields.flags = kind, words(name), at, table.concat(list, ";")
    record("put", fields)
end
local function simple(kind, key)
    return function(...)
        local given, at = form(key, ...)
        put(kind, given[key], at)
    end
end

des.stair, des.ladder = simple("stairs", "dir"), simple("ladder", "dir")
function des.trap(...)
    local given, at = form("type", ...)
    put("trap", given.type, at)
end
function des.feature(...)
    local given, at = form("type", ...)
    put(given.type, given.type, at)
end
function des.monster(...)
    local given, at = form("id", ...)
    local attitude = flag(given.peaceful, "peaceful") or (given.peaceful == 0 or given.peaceful == false) and "hostile" or nil
    put("monster", given.id or given.class, at, {attitude, flag(given.asleep, "asleep"), given.appear_as and "disguised"},
        {title = given.name})
    fill(given.inventory, "carried")
end
function des.object(...)
    local given, at = form("id", ...)
    put("object", given.id or given.class, at, {given.buc ~= "random" and given.buc or nil, holder, flag(given.contained, "contained")},
        {class = given.id and words(given.class), title = given.name, species = given.montype})
    fill(given.contents, "contained")
end
function des.gold(...)
    local _, at = form("amount", ...)
    put("object", "gold piece", at)
end
function des.altar(given)
    put("altar", given.align, place(given.coord or given.x, given.y), {given.type ~= "altar" and given.type or nil})
end
function des.engraving(first, _, text)
    local given = is_form(first) and first or {coord = first, text = text}
    if is_personal then return end
    put("engraving", given.text, place(given.coord or given.x, given.y))
end
function des.drawbridge(given)
    put("drawbridge", given.state, place(given.coord or given.x, given.y), {}, {direction = given.dir})
end
function des.door(...)
    local given, at = form("state", ...)
    put("door", given.state, at or record("select-wall", {wall = given.wall, position = given.pos}))
end
function des.levregion(given)
    local within = box(given.region, given.region_islev)
    if given.exclude then within = within - box(given.exclude, given.exclude_islev) end
    local direction = ({["stair-up"] = "up", ["stair-down"] = "down"})[given.type]
    put(direction and "stairs" or given.type, direction or given.name or given.type, number(within))
end
function des.non_diggable(within) put("undiggable", "rock", number(within or selection.negate())) end
function des.non_passwall(within) put("unphaseable", "rock", number(within or selection.negate())) end
function des.region(given)
    if given.selection then return end
    local corners = given.region or {given.x1, given.y1, given.x2, given.y2}
    local within = box(corners)
    if (given.type or "ordinary") ~= "ordinary" then
        local irregular = flag(given.irregular, "irregular")
        put("room", given.type, number(irregular and selection.floodfill(corners[1], corners[2]) or within))
    end
    if given.contents then
        record("enter-region", {from = number(within)})
        fill(given.contents)
        record("leave", {})
    end
end
function des.room(given)
    local at = record("enter-room", {x = given.x, y = given.y, width = given.w, height = given.h})
    if (given.type or "ordinary") ~= "ordinary" then put("room", given.type, at, {}, {percent = given.chance}) end
    fill(given.contents)
    record("leave", {})
end
function des.level_flags(...) record("flags", {flags = table.concat({...}, ";")}) end
function des.level_init(given) record("fill", {style = given.style, fore = given.fg, back = given.bg}) end
function des.wallify() record("wallify", {}) end
function des.map(given)
    if type(given) == "string" then given = {map = given, halign = "center", valign = "center"} end
    local at = given.coord or given
    local drawn = record("map", {rows = given.map, across = given.halign, down = given.valign, margin = given.margin,
                                 x = at[1] or at.x, y = at[2] or at.y})
    if given.contents then
        fill(given.contents)
        record("forget-map", {})
    end
    return setmetatable({selection = drawn}, operators)
end
function des.mazewalk(x, y, direction)
    local given = is_form(x) and x or {x = x, y = y, dir = direction}
    local at = given.coord or given
    record("maze", {x = at[1] or at.x, y = at[2] or at.y, direction = given.dir})
end
function des.terrain(first, second, third)
    if not second then
        first, second = first.selection or first.coord or {first.x, first.y}, first.typ
    elseif third then
        first, second = type(first) == "number" and {first, second} or first, third
    end
    local is_one_square = first.one_of or first.x
    record("terrain", {from = place(first), to = words(second, ""), some = is_one_square and true})
end
function des.replace_terrain(given)
    local within = given.selection or given.region and box(given.region) or selection.negate()
    record("terrain", {from = number(within), only = given.fromterrain, to = words(given.toterrain, ""),
                       some = (given.chance or 100) < 100})
end

-- The dungeon's plan

local function plan(dungeons)
    local function fields(given, within)
        local flat = {within = within}
        for key, value in pairs(given) do
            if key ~= "branches" and key ~= "levels" then flat[key] = words(value, ";") end
        end
        return flat
    end
    for _, dungeon in ipairs(dungeons) do
        record("dungeon", fields(dungeon))
        for _, branch in ipairs(dungeon.branches or {}) do record("entrance", fields(branch)) end
        for _, level in ipairs(dungeon.levels or {}) do record("level", fields(level)) end
    end
end

local align = {"law", "neutral", "chaos"}
shuffle(align)

-- Nothing is certain once a level has asked about the hero or her keys, as the tutorial does.
local function unknown(stand_in)
    record("perhaps", {by = 1})
    is_personal = true
    return stand_in
end
local key = setmetatable({match = nothing}, {__concat = function() return "" end})

local reach = {
    u = setmetatable({}, {__index = function() return unknown(0) end}),
    des = des, selection = selection, shuffle = shuffle, d = dice, align = align,
    math = {random = random, floor = math.floor, abs = math.abs, min = math.min, max = math.max},
    ipairs = ipairs, pairs = pairs, type = type,
    percent = function(chance) return record("percent", {percent = chance}) == 1 end,
    nh = {rn2 = rn2, random = function(low, faces) return low + rn2(faces) end, is_genocided = nothing,
          parse_config = nothing, eckey = function() return unknown(key) end},
    -- A Monk gets a health food store instead.
    monkfoodshop = function() return "food shop" end,
    -- Lava with banks of floor, and iron bars, may come anywhere else.
    hell_tweaks = function(spared) record("terrain", {from = number(spared:negate()), to = "L.F", some = true}) end,
}

return reach, function() if reach.dungeon then plan(reach.dungeon) end end
