#include "model/dungeon/article_blocks.h"

#include "model/dungeon/contents.h"
#include "model/dungeon/levels.h"
#include "model/dungeon/overview.h"
#include "model/text/strings.h"

namespace farlook::dungeon {

std::vector<doc::Block> maps_blocks(const Game& game, const std::string& name) {
    const auto level = std::find_if(game.levels().begin(), game.levels().end(),
                                    [&](const SpecialLevel& each) { return each.name == name; });
    if (level == game.levels().end() || level->variants == 0) {
        return layout_blocks(game, layout_named(game, name));
    }
    const Phrase sentence = tr("There are %1 layouts, and each has a chance of %2.")
                                .arg(level->variants)
                                .arg(Phrase::chance(fraction(1, level->variants)));
    std::vector<doc::Block> blocks{doc::Paragraph{{doc::Text{sentence}, doc::Citation{level->source}}}};
    for (const LevelLayout* layout : layouts_of(game, *level)) {
        const std::vector<doc::Block> more = layout_blocks(game, *layout);
        blocks.insert(blocks.end(), more.begin(), more.end());
    }
    return blocks;
}

std::vector<doc::Block> branch_blocks(const Game& game, const std::string& word) {
    const auto found = std::find_if(game.branches().begin(), game.branches().end(), [&](const DungeonBranch& branch) {
        return lower_case(branch.name).find(word) != std::string::npos;
    });
    return overview(game, branch_spots(game, found == game.branches().end() ? branch_named(game, word) : *found))
        .blocks;
}

} // namespace farlook::dungeon
