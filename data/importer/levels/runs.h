#pragma once

#include "data/importer/levels/recorder.h"

namespace farlook::importer {

/// Gets the chance of a run, or nothing if the runs are not all that there are.
using RunVisitor = std::function<void(const Recording&, const std::optional<Fraction>&)>;

/// Runs a level's script once for each way in which its rolls can fall, and returns true. If there are too many ways,
/// it gives up and returns false.
bool visit_every_run(const LevelScript& script, std::string_view layout, long& steps, const RunVisitor& visit);

/// Runs it with every roll at its lowest and at its highest, and from each of these with one line's rolls changed.
void visit_extreme_runs(const LevelScript& script, std::string_view layout, long& steps, const RunVisitor& visit);

} // namespace farlook::importer
