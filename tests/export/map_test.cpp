#include "export/writer.h"
#include "model/document/map.h"
#include "tests/support/catch.h"

#include <nlohmann/json.hpp>

namespace farlook::test {
namespace {

std::string small_map_as(Format format, int width = 0) {
    const doc::Map map{.caption = "A cell",
                       .keys = {{{'-', "gray"}, "wall"},
                                {{'|', "gray"}, "wall"},
                                {{'<', "gray"}, "stairs up"},
                                {{'}', "blue"}, "moat", "moat"},
                                {{' ', "gray"}, "rock"}},
                       .rows = {{0, 0, 0, 0, 4}, {4, 1, 2, 3, 3}},
                       .sources = {{"3.6.7", "dat/cell.des", 7}}};
    return write_document({.games = {"3.6.7"}, .blocks = {map}},
                          {.format = format, .dialect = Dialect::Plain, .width = width});
}

} // namespace

TEST_CASE("A map keeps its shape in every format, with a legend and its source") {
    CHECK_THAT(small_map_as(Format::Text, 4), containing("----\n |<}}\n"));
    CHECK_THAT(small_map_as(Format::Text), containing("- | wall") && containing("cell.des") && !containing("rock"));
    CHECK_THAT(small_map_as(Format::Markdown), containing("    ----\n     |<}}\n"));
    CHECK_THAT(small_map_as(Format::Html),
               containing("<pre class=\"map\">") && containing("title=\"stairs up\">&lt;<"));
    CHECK_THAT(small_map_as(Format::MediaWiki),
               containing("&#124;&lt;") && containing("&#125;&#125;") && containing("<ref"));
    CHECK_THAT(small_map_as(Format::Csv), containing("\" \",|,<,},}"));
    CHECK(nlohmann::json::parse(small_map_as(Format::Json))["blocks"][0]["rows"][1] == " |<}}");
}

} // namespace farlook::test
