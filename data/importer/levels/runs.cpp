#include "data/importer/levels/runs.h"

#include "model/text/errors.h"

namespace farlook::importer {
namespace {

constexpr long most_exhaustive_runs = 600;
/// Of a die with more faces, only the ends are tried.
constexpr int most_tried_faces = 16;

struct ScriptRoll {
    int line = 0;
    int faces = 1;
    int face = 0;
};

struct RecordedRun {
    Recorder recorder;
    std::vector<ScriptRoll> rolls;
    Fraction chance = 1;
};

/// `choose` gets the number of rolls so far and the new one, and gives its face. A percent roll succeeds on face 1.
RecordedRun run_with(const LevelScript& script, std::string_view layout, long& steps,
                     const std::function<int(std::size_t, const ScriptRoll&)>& choose) {
    RecordedRun run;
    const auto listen = [&](const Call& call) -> std::optional<int> {
        const bool is_percent = call.name == "percent";
        if (!is_percent && call.name != "roll") {
            return run.recorder.record(call);
        }
        const int percent = is_percent ? call.number("percent") : 50;
        if (percent <= 0 || percent >= 100) {
            return percent > 0 ? 1 : 0;
        }
        ScriptRoll roll{call.line, is_percent ? 2 : call.number("faces")};
        if (roll.faces < 1) {
            throw BadInput("a die needs a face");
        }
        roll.face = std::min(choose(run.rolls.size(), roll), roll.faces - 1);
        run.rolls.push_back(roll);
        if (std::ssize(run.rolls) <= most_exhaustive_runs) {
            run.chance *=
                is_percent ? fraction(roll.face == 1 ? percent : 100 - percent, 100) : fraction(1, roll.faces);
        }
        return roll.face;
    };
    run_level_script(script, listen, steps);
    run.recorder.finish(layout);
    return run;
}

} // namespace

bool visit_every_run(const LevelScript& script, std::string_view layout, long& steps, const RunVisitor& visit) {
    std::vector<ScriptRoll> path;
    for (long runs = 0; runs < most_exhaustive_runs; ++runs) {
        RecordedRun run = run_with(script, layout, steps, [&](std::size_t number, const ScriptRoll&) {
            return number < path.size() ? path[number].face : 0;
        });
        path = std::move(run.rolls);
        long ways = 1;
        for (const ScriptRoll& roll : path) {
            ways *= roll.faces;
            if (ways > most_exhaustive_runs) {
                return false;
            }
        }
        visit(run.recorder.recording(), run.chance);
        while (!path.empty() && ++path.back().face == path.back().faces) {
            path.pop_back();
        }
        if (path.empty()) {
            return true;
        }
    }
    return false;
}

void visit_extreme_runs(const LevelScript& script, std::string_view layout, long& steps, const RunVisitor& visit) {
    for (const bool highest : {false, true}) {
        const auto run_changing = [&](int line, int face) {
            RecordedRun run = run_with(script, layout, steps, [&](std::size_t, const ScriptRoll& roll) {
                return roll.line == line ? face : highest ? roll.faces - 1 : 0;
            });
            visit(run.recorder.recording(), {});
            return std::move(run.rolls);
        };
        std::set<int> lines;
        for (const ScriptRoll& roll : run_changing(-1, 0)) {
            const int stride = roll.faces > most_tried_faces ? roll.faces - 1 : 1;
            const int faces = lines.insert(roll.line).second ? roll.faces : 0;
            for (int face = 0; face < faces; face += stride) {
                if (face != roll.face) {
                    run_changing(roll.line, face);
                }
            }
        }
    }
}

} // namespace farlook::importer
