// Measures Farlook beside its yardsticks and prints Markdown. It writes scratch files in the current folder.

#include "model/hero/water/fall_in.h"
#include "model/prices/identification.h"
#include "model/prices/kinds.h"
#include "model/rules/catalogue.h"
#include "model/text/strings.h"
#include "tests/bench/databases.h"
#include "tests/bench/dump_audits.h"
#include "tests/bench/following.h"
#include "tests/bench/long_runs.h"
#include "tests/bench/measure.h"
#include "tests/bench/sokoban.h"
#include "tests/support/knowledge/asking.h"
#include "tests/support/paths/paths.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>

namespace farlook::bench {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

Cost farlook_cost(Words arguments, int runs = 21, const std::string& input = "/dev/null") {
    arguments.insert(arguments.begin(), test::build_path("bin/farlook"));
    return cost_of(arguments, runs, input);
}

void report(const std::string& work, const Cost& cost, const std::string& against, const Cost& yardstick) {
    const double ratio = cost.milliseconds / yardstick.milliseconds;
    std::printf("| %s | %.1f ms, %.0f MB | %s: %.1f ms | %.1f times %s |\n", work.c_str(), cost.milliseconds,
                cost.megabytes, against.c_str(), yardstick.milliseconds, ratio < 1 ? 1 / ratio : ratio,
                ratio < 1 ? "faster" : "as long");
    std::fflush(stdout);
}

Cost zgrep_cost() {
    Words command{"zgrep", "-i", "moat"};
    for (const auto& entry : fs::recursive_directory_iterator("/usr/share/doc/nethack-spoilers")) {
        if (entry.is_regular_file()) {
            command.push_back(entry.path());
        }
    }
    return cost_of(command, 11);
}

void write_batch(const std::string& path, int copies) {
    std::ofstream batch(path);
    for (int copy = 0; copy < copies; ++copy) {
        for (const auto& entry : fs::directory_iterator(test::source_path("tests/observed"))) {
            std::ifstream cases(entry.path());
            for (std::string line; std::getline(cases, line);) {
                const auto observed = nlohmann::json::parse(line);
                batch << nlohmann::json{{"scenario", observed["scenario"]},
                                        {"game", observed["game"]},
                                        {"given", observed["given"]}}
                      << '\n';
            }
        }
    }
}

std::string pack_of(std::size_t slots) {
    const Words kinds{"plate mail", "long sword",  "pick-axe", "food ration",  "dagger", "large box", "apple",
                      "oil lamp",   "splint mail", "ruby",     "unicorn horn", "mace",   "towel"};
    Words pack;
    for (std::size_t slot = 0; slot < slots; ++slot) {
        pack.push_back(kinds[slot % kinds.size()]);
    }
    return "carrying=" + joined(pack, ",");
}

std::string flammable_pack_of(std::size_t slots) {
    const Words kinds{"2 potions of healing", "3 scrolls of identify", "spellbook of light", "potion of speed",
                      "scroll of teleportation"};
    Words pack;
    for (std::size_t slot = 0; slot < slots; ++slot) {
        pack.push_back(kinds[slot % kinds.size()]);
    }
    return "carrying=" + joined(pack, ",");
}

std::vector<Words> cold_commands() {
    return {{"search", "moat"},
            {"show", "moat"},
            {"show", "soldier ant"},
            {"threats", "depth=12", "xl=10", "hp=80", "armor-class=0"},
            {"ask", "enchant-armor", "item=+4 gray dragon scales"},
            {"ask", "fight", "monster=soldier ant", "weapon=long sword", "hp=60", "xl=6", "armor-class=3", "depth=8"}};
}

std::string title_of(const Words& command) {
    return '`' + command[0] + ' ' + command[1] + '`';
}

void compare_programs() {
    const Cost zgrep = zgrep_cost();
    for (const Words& command : cold_commands()) {
        report("cold " + title_of(command), farlook_cost(command), "zgrep", zgrep);
    }
    report("window to first full paint",
           cost_of({test::build_path("bin/farlook-gui"), "--screenshot", "window.png"}, 11), "empty window",
           cost_of({test::build_path("tests/empty-window"), "window.png"}, 11));
    report("`map --solve` from the start, the dearest level", sokoban_start_cost(), "`show moat`",
           farlook_cost({"show", "moat"}));
    report("`map --solve` from mid-level, median", sokoban_mid_level_cost(), "zgrep", zgrep);

    write_batch("batch.jsonl", 1);
    const Cost batch = farlook_cost({"ask", "--batch"}, 3, "batch.jsonl");
    report("all observed cases in one batch", batch, "zgrep", zgrep);
    write_batch("batch.jsonl", 10);
    report("that batch ten times over", farlook_cost({"ask", "--batch"}, 1, "batch.jsonl"), "once", batch);

    const auto dips = [](const char* times) {
        return farlook_cost({"ask", "dip-fountain", "item=long sword", "xl=5", "alignment=lawful", times});
    };
    report("`dip-fountain times=100`", dips("times=100"), "`times=10`", dips("times=10"));
    report("`enter-water`, 50 slots", farlook_cost({"ask", "enter-water", pack_of(50)}, 5), "5 slots",
           farlook_cost({"ask", "enter-water", pack_of(5)}));
    for (const std::string game : {"3.6.7", "5.0.0"}) {
        const auto fire_trap = [&](std::size_t slots) {
            return farlook_cost({"ask", "step-on-trap", "trap=fire trap", "--game", game, flammable_pack_of(slots)});
        };
        report("a fire trap in " + game + ", 52 slots that all burn", fire_trap(52), "5 slots", fire_trap(5));
        const auto scroll = [&](std::size_t slots) {
            return farlook_cost(
                {"ask", "read-scroll", "item=scroll of fire", "--game", game, flammable_pack_of(slots)});
        };
        report("a scroll of fire in " + game + ", 52 slots that all burn", scroll(52), "5 slots", scroll(5));
    }
}

/// The two take turns, so that a change in the machine's speed falls on both.
std::pair<Cost, Cost> costs_with_databases(const Words& command, const std::string& first, const std::string& second) {
    const auto once = [&](const std::string& database, std::vector<double>& times, Cost& cost) {
        setenv("FARLOOK_DATA", database.c_str(), 1);
        const Cost run = farlook_cost(command, 1);
        times.push_back(run.milliseconds);
        cost = {median(times), std::max(cost.megabytes, run.megabytes)};
    };
    std::vector<double> first_times;
    std::vector<double> second_times;
    std::pair<Cost, Cost> costs;
    for (int round = 0; round < 101; ++round) {
        once(first, first_times, costs.first);
        once(second, second_times, costs.second);
    }
    unsetenv("FARLOOK_DATA");
    return costs;
}

void compare_knowledge_bases() {
    // The copies are made by another process: a child's peak memory is never reported below its parent's.
    cost_of({test::build_path("tests/farlook-bench"), "--make-databases"}, 1);
    const std::string usual = test::build_path("share/farlook/farlook.db");
    for (const Words& command : cold_commands()) {
        const auto [all, official] = costs_with_databases(command, usual, "official.db");
        report("cold " + title_of(command) + ", all 13 games", all, "three games", official);
    }
    for (const Words& command : cold_commands()) {
        const auto [tenfold, once] = costs_with_databases(command, "tenfold.db", usual);
        report(title_of(command) + ", knowledge base ten times as large", tenfold, "usual", once);
    }
}

void compare_packs() {
    const Game& game = test::game("5.0.0");
    const Words lines{"scroll labeled KERNOD WEL", "ruby potion", "dagger", "spellbook of light", "oak wand"};
    Hero hero{.game = game.id(), .inventory = {{read_item_line(game, "bag")}}};
    const auto cost = [&] {
        std::vector<double> times(11);
        for (double& time : times) {
            time = milliseconds_of([&] { fall_in_document(game, hero, {}); });
        }
        return Cost{median(times)};
    };
    for (std::size_t slot = 0; slot < 51; ++slot) {
        hero.inventory.push_back({read_item_line(game, lines[slot % lines.size()])});
    }
    const Cost with_empty_bag = cost();
    for (std::size_t stack = 0; stack < 200; ++stack) {
        hero.inventory.front().contents.push_back({read_item_line(game, lines[stack % lines.size()])});
    }
    report("\"If I fall in\", 52 slots and 200 bagged items", cost(), "an empty bag", with_empty_bag);
}

/// The audited table has no comment, so that each copy of it is checked anew.
void compare_wiki_work() {
    farlook_cost({"table", "items", "--format", "mediawiki", "--dialect", "plain", "--output", "items.wiki"}, 1);
    std::ifstream items("items.wiki");
    std::string table;
    std::getline(items, table);
    std::getline(items, table, '\0');
    const auto audit = [&](std::size_t bytes) {
        std::ofstream page("page.wiki");
        for (std::size_t size = 0; size < bytes; size += table.size()) {
            page << table.substr(0, table.rfind("|-\n", bytes - size)) << "|}\n";
        }
        page.close();
        return farlook_cost({"audit", "page.wiki"}, 5);
    };
    const Cost usual = audit(200'000);
    report("`audit`, 2 MB", audit(2'000'000), "200 KB, in " + std::to_string(std::lround(usual.megabytes)) + " MB",
           usual);

    const std::string scripts = "/usr/share/mediawiki/maintenance/";
    const std::string here = fs::current_path();
    setenv("MW_CONFIG_FILE", (here + "/LocalSettings.php").c_str(), 1);
    cost_of({"php", scripts + "install.php", "--dbtype=sqlite", "--dbpath=" + here, "--confpath=" + here,
             "--pass=only-for-this-scratch-wiki", "--server=http://localhost", "--extensions=Cite", "Scratch", "Admin"},
            1);
    const Cost render = cost_of({"php", scripts + "parse.php", here + "/items.wiki"}, 5);
    for (const std::string format : {"html", "mediawiki-xml", "lua"}) {
        report("`export --format " + format + "`", farlook_cost({"export", format, "--format", format}, 5),
               "MediaWiki renders the item table", render);
    }
    report("`export --format html`, three releases",
           farlook_cost({"export", "three", "--format", "html", "--game", "official"}, 3), "one",
           farlook_cost({"export", "one", "--format", "html"}, 3));
}

/// Each scenario's middle observed case. Both sides leave out reading the question, which they share.
void compare_with_play() {
    constexpr std::uint64_t plays = 20'000;
    std::vector<double> exact_times;
    std::vector<double> ratios;
    for (const Scenario& scenario : all_scenarios()) {
        std::ifstream file(test::source_path("tests/observed/" + scenario.name + ".jsonl"));
        Words lines;
        for (std::string line; std::getline(file, line);) {
            lines.push_back(line);
        }
        const auto observed = nlohmann::json::parse(lines.at(lines.size() / 2));
        Settings settings;
        for (const auto& [key, value] : observed["given"].items()) {
            settings.emplace_back(key, value);
        }
        const Game& game = test::game(observed["game"]);
        const Given given({&scenario, &game, settings});
        const Rule rule = scenario.rule(game, given);
        const auto run = [&](Dice dice) {
            Fraction sum;
            dice.each_branch([&] {
                rule(dice);
                dice.accumulate(sum);
            });
        };
        Budget budget(Budget::usual * 1000);
        std::vector<double> times(11);
        for (double& time : times) {
            time = milliseconds_of([&] { run(Dice(budget)); });
        }
        exact_times.push_back(median(times));
        const double playing = milliseconds_of([&] {
            for (std::uint64_t seed = 0; seed < plays; ++seed) {
                run(Dice(budget, seed, false));
            }
        });
        ratios.push_back(playing / exact_times.back());
    }
    std::printf("| median exact answer | %.4f ms | 20,000 seeded plays | %.0f times faster |\n", median(exact_times),
                median(ratios));
}

/// Armor is the dearest class to look up, since each kind may have any enchantment.
void compare_price_lookup() {
    const Game& game = test::game("5.0.0");
    std::set<int> base_prices;
    for (const ItemKind& kind : game.items()) {
        if (kind.item_class == ItemClass::Armor && prices::is_identified_by_price(kind)) {
            base_prices.insert(kind.price);
        }
    }
    const auto typical = [](const std::function<void()>& work) {
        std::vector<double> times(101);
        for (double& time : times) {
            time = milliseconds_of(work);
        }
        return median(times);
    };
    const Question question{&scenario_named("shop-price"), &game, {{"item", "+1 speed boots"}}};
    const double answers = typical([&] { ask(question); }) * static_cast<double>(base_prices.size());
    const double lookup = typical([&] { prices::identify({&game, {{.amount = 60}}, ItemClass::Armor}); });
    std::printf("| armor price lookup | %.4f ms | a `shop-price` answer for each of %zu base prices: %.4f ms | %.1f "
                "times as long |\n",
                lookup, base_prices.size(), answers, lookup / answers);
}

} // namespace
} // namespace farlook::bench

int main(int argc, char* argv[]) {
    try {
        if (argc == 2 && std::string_view(argv[1]) == "--make-databases") {
            farlook::bench::make_tenfold_database();
            farlook::bench::make_official_database();
            return 0;
        }
        std::puts("| Work | Cost | Against | Ratio |\n|---|---|---|---|");
        farlook::bench::compare_programs();
        farlook::bench::compare_knowledge_bases();
        farlook::bench::compare_packs();
        farlook::bench::compare_wiki_work();
        farlook::bench::compare_dump_audits();
        farlook::bench::compare_with_play();
        farlook::bench::compare_price_lookup();
        farlook::bench::compare_long_runs();
        farlook::bench::measure_following();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "farlook-bench: %s\n", error.what());
        return 1;
    }
}
