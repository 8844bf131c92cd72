#include "app/commands/commands.h"
#include "app/commands/each_game.h"
#include "app/commands/reply_json.h"
#include "app/commands/running/invocation.h"
#include "model/item_tests/sign_reader.h"
#include "model/item_tests/test_documents.h"
#include "model/prices/kinds.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace farlook::commands {
namespace {

using item_tests::Observation;
using item_tests::Test;

void add_flags(const Invocation& call, Observation& observation) {
    const Game& game = *observation.game;
    if (const auto name = call.value("--over")) {
        observation.old = parse_old_writing(*name);
    }
    if (call.has("--blind")) {
        CharacterSheet sheet;
        sheet.conditions.add(Condition::Blind);
        observation.her.emplace(game, sheet);
    }
    if (const auto name = call.value("--class")) {
        observation.item_class = prices::parse_item_class(*name);
    }
    if (const auto line = call.value("--item")) {
        observation.seen = read_item_line(game, *line);
    }
    const ItemClass known_class = observation.test == Test::Engrave ? ItemClass::Wand
                                  : observation.test == Test::Sink  ? ItemClass::Ring
                                  : observation.seen ? ItemClass(observation.seen->candidates.front()->item_class)
                                                     : observation.item_class;
    for (const std::string& names : call.values("--known")) {
        const std::vector<const ItemKind*> kinds = prices::parse_known_kinds(game, known_class, names);
        observation.known.insert(observation.known.end(), kinds.begin(), kinds.end());
    }
}

doc::Table table_of_test(const Invocation& call, const Game& game, Test test) {
    item_tests::require_test(game, test);
    Observation observation{&game, test};
    add_flags(call, observation);
    doc::Table table = item_tests::sign_table(observation);
    table.command = {"identify", "--test", item_tests::test_name(test), "--game", game.id()};
    for (const char* flag : {"--over", "--class", "--item", "--known"}) {
        for (const std::string& value : call.values(flag)) {
            table.command.insert(table.command.end(), {flag, value});
        }
    }
    if (call.has("--blind")) {
        table.command.emplace_back("--blind");
        table.caption = Phrase::list({table.caption, tr("while blind")});
    }
    if (test == Test::Engrave) {
        const OldWriting old = observation.old.value_or(OldWriting::Dust);
        table.caption = Phrase::list({table.caption, item_tests::old_writing_phrase(old)});
    }
    return table;
}

Reply identify_in_game(const Invocation& call, const Game& game) {
    const auto name = call.value("--test");
    const std::optional<Test> test = name ? std::optional(item_tests::parse_test(*name)) : std::nullopt;
    if (call.operands().empty()) {
        doc::Document document{tr("Identifying by test"), {game.id()}};
        for (const Test each : item_tests::all_tests) {
            if (test.value_or(each) == each) {
                document.blocks.emplace_back(table_of_test(call, game, each));
            }
        }
        return {std::move(document)};
    }
    std::vector<Observation> observations = item_tests::observations_told(game, call.text(), test);
    for (Observation& observation : observations) {
        add_flags(call, observation);
    }
    const bool fits = std::ranges::any_of(
        observations, [](const Observation& each) { return !item_tests::identify(each).candidates.empty(); });
    return {item_tests::findings_document(observations),
            call.format_is("json") ? std::optional(findings_json(observations)) : std::nullopt,
            fits ? Status::Done : Status::NothingFound};
}

Reply run_identify(Invocation& call) {
    return reply_for_each_game(call, [&](const Game& game) { return identify_in_game(call, game); });
}

nlohmann::ordered_json finding_json(const Observation& observation) {
    using Json = nlohmann::ordered_json;
    const item_tests::Finding finding = item_tests::identify(observation);
    Json json{{"test", item_tests::test_name(observation.test)},
              {"signs", observation.signs},
              {"candidates", Json::array()},
              {"curse-status", Json::object()},
              {"otherwise", Json::array()},
              {"not-random", finding.not_random}};
    if (item_tests::tells_of_kind(observation)) {
        for (const item_tests::Candidate& candidate : finding.candidates) {
            json["candidates"].push_back({{"name", candidate.kind->name},
                                          {"chance", fraction_text(candidate.chance)},
                                          {"cursed-chance", fraction_text(candidate.cursed_chance)}});
        }
    }
    for (const auto& [status, chance] : finding.curse_status) {
        json["curse-status"][std::string(curse_status_name(status))] = fraction_text(chance);
    }
    for (const item_tests::Alternative& other : finding.alternatives) {
        for (const ItemKind* kind : other.kinds) {
            json["otherwise"].push_back({{"name", kind->name}, {"if", other.difference.english()}});
        }
    }
    return json;
}

} // namespace

std::string findings_json(const std::vector<Observation>& observations) {
    nlohmann::ordered_json json = finding_json(observations.front());
    if (observations.size() > 1) {
        for (const Observation& observation : observations) {
            json["all"].push_back(finding_json(observation));
        }
    }
    return json.dump() + '\n';
}

Command identify_command() {
    return {.name = "identify",
            .operands = "[MESSAGE]",
            .summary = "identify an item by what engraving, a sink or an altar showed; without a message, tables",
            .flags = {{"--test", "engrave|sink|altar", "the test that you made; needed if it showed 'nothing'"},
                      {"--over", "WRITING", "what you engraved over: dust, none, engraved or burned"},
                      {"--blind", "", "you could not see"},
                      {"--item", "TEXT", "how it looks, or its whole inventory line"},
                      {"--class", "CLASS", "for an altar: scroll, potion, ring, amulet, armor and so on"},
                      {"--known", "NAMES", "kinds that you have identified, separated by commas", true}},
            .examples = {"identify 'The bugs on the floor stop moving!'",
                         "identify nothing --test engrave --known probing", "identify 'black flash' --class amulet",
                         "identify --test sink"},
            .makes_tables = true,
            .run = run_identify};
}

} // namespace farlook::commands
