#include "app/gui/shell/program.h"

int main(int argc, char* argv[]) {
    return farlook::gui::run_program(argc, argv);
}
