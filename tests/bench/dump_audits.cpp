#include "tests/bench/dump_audits.h"

#include "tests/bench/measure.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <cstdio>
#include <fstream>

namespace farlook::bench {
namespace {

/// Each page has 2 KB of prose, a monster box and a table of ten items, all with the figures of 3.4.3.
std::string write_dump(std::size_t pages) {
    const Game& game = test::knowledge().game("3.4.3");
    std::string path = "dump-" + std::to_string(pages) + ".xml";
    std::ofstream dump(path);
    dump << R"(<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" version="0.10">)";
    for (std::size_t page = 0; page < pages; ++page) {
        const Species& species = game.monsters()[page % game.monsters().size()];
        dump << "<page><title>Page " << page
             << "</title><ns>0</ns><revision><timestamp>2020-01-01T00:00:00Z</timestamp>"
             << "<text>{{monster\n|name=" << species.name << "\n|level=" << species.level
             << "\n|speed=" << species.speed << "\n|AC=" << species.ac << "\n|weight=" << species.weight << "\n}}\n";
        for (int sentence = 0; sentence < 30; ++sentence) {
            dump << "A [[hero]] who meets the '''" << species.name << "''' should think twice.\n";
        }
        dump << "==Items==\n{|\n! Name !! Cost !! Weight\n";
        for (std::size_t row = 0; row < 10; ++row) {
            const ItemKind& item = game.items()[(page + row) % game.items().size()];
            dump << "|-\n| [[" << item.name << "]] || " << item.price << " || " << item.weight << '\n';
        }
        dump << "|}</text></revision></page>\n";
    }
    dump << "</mediawiki>\n";
    return path;
}

} // namespace

void compare_dump_audits() {
    const auto audit = [](const std::string& dump, const char* flag) {
        return cost_of({test::build_path("bin/farlook"), "audit", dump, "--game", "5.0.0", flag}, 3, "/dev/null", 1);
    };
    const std::string small = write_dump(2'000);
    const std::string large = write_dump(20'000);
    for (const char* flag : {"--format=mediawiki", "--format=json", "--fix"}) {
        const Cost few = audit(small, flag);
        const Cost many = audit(large, flag);
        std::printf("| `audit %s`, a dump of 20,000 pages | %.0f ms, %.0f MB | 2,000 pages: %.0f ms, %.0f MB | %.1f "
                    "times as long |\n",
                    flag, many.milliseconds, many.megabytes, few.milliseconds, few.megabytes,
                    many.milliseconds / few.milliseconds);
    }
    const Cost own = audit(small, "--fix");
    const Cost wiki = cost_of({"php", "/usr/share/mediawiki/maintenance/importDump.php", "--quiet", small}, 1);
    std::printf("| `audit --fix`, a dump of 2,000 pages | %.0f ms, %.0f MB | MediaWiki imports it: "
                "%.0f ms | %.1f times faster |\n",
                own.milliseconds, own.megabytes, wiki.milliseconds, wiki.milliseconds / own.milliseconds);
}

} // namespace farlook::bench
