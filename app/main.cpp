#include "app/commands/commands.h"

int main(int argc, char** argv) { return almanac::app::runCommandLine(argc, argv); }
