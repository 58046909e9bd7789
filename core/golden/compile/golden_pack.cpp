// Compiles a project without Qt, so that the golden run itself needs only the runtime.

#include "authoring/compile/compile.h"
#include "authoring/json/project_json.h"

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::cerr << "Usage: golden_pack PROJECT PACK\n";
        return 2;
    }
    std::ostringstream json;
    json << std::ifstream(argv[1]).rdbuf();
    const auto document = almanac::doc::readProject(json.str());
    const auto pack = document ? almanac::doc::compilePack(*document) : document.problems();
    if (!pack) {
        std::cerr << pack.problems()[0].place.text() << ": " << pack.problems()[0].cause.text()
                  << '\n';
        return 1;
    }
    std::ofstream file(argv[2], std::ios::binary);
    file.write(reinterpret_cast<const char*>(pack->data()), std::ssize(*pack));
    return file.flush() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
