#pragma once

namespace farlook::gui {

/// The whole of farlook-gui: gives the exit status, and throws nothing.
int run_program(int argc, char** argv);

} // namespace farlook::gui
