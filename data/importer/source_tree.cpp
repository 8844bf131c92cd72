#include "data/importer/source_tree.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <filesystem>

namespace farlook::importer {

namespace {

/// Configuration headers include files that the builder supplies: local options, or a library's header.
bool is_missing_setting(const CompileError& error) {
    return error.message.ends_with("file not found") &&
           std::filesystem::path(error.file).filename().string().find("conf") != std::string::npos;
}

/// Old games clash with today's library headers. An unknown type is never harmless: a typedef of it becomes int.
bool harms_no_table(const CompileError& error) {
    return error.in_system_header || is_missing_setting(error) || error.message.starts_with("conflicting types for");
}

} // namespace

SourceTree::SourceTree(const std::string& folder) {
    std::error_code error;
    root_ = std::filesystem::canonical(folder, error).generic_string();
    if (error || !std::filesystem::is_directory(root_, error)) {
        throw BadInput(in_quotes(folder) + " is not a folder; give the top folder of a game's source code");
    }
    core_ = root_;
    for (const char* library : {"/libnethack", "/libnitrohack"}) {
        if (std::filesystem::is_directory(root_ + library, error)) {
            core_ = root_ + library;
        }
    }
    for (const std::string file : {"src/objects.c", "src/monst.c", "include/hack.h"}) {
        if (find(file).empty()) {
            throw BadInput(in_quotes(folder) + " has no " + file + "; give the top folder of a game's source code");
        }
    }
    // The NetHack 4 family expects its build system to name the operating system.
    setup_.arguments = {"-I" + core_ + "/include", "-I" + root_ + "/include",
                        "-I" + root_ + "/libnethack_common/include", "-DAIMAKE_BUILDOS_linux"};
    // Any copies that an earlier build left could be stale.
    add_to_header("onames.h", "");
    add_to_header("pm.h", "");
    // Games after 3.6 generate this one to reach Lua, which no table needs.
    add_to_header("nhlua.h", "typedef struct lua_State lua_State;\ntypedef long long lua_Integer;");
}

std::string SourceTree::find(std::string_view file) const {
    const std::string path = core_ + '/' + std::string(file);
    std::error_code error;
    return std::filesystem::is_regular_file(path, error) ? path : "";
}

TranslationUnit SourceTree::parse(std::string_view file, TranslationUnit::Keep keep) const {
    const std::string path = find(file);
    if (path.empty()) {
        throw BadInput("there is no " + std::string(file));
    }
    return {path, setup_, keep};
}

TranslationUnit SourceTree::parse_after_headers(const std::string& text, TranslationUnit::Keep keep) const {
    const std::string path = core_ + "/src/farlook-probe.c";
    CompilerSetup setup = setup_;
    setup.virtual_files[path] = "#include \"hack.h\"\n#include \"artifact.h\"\n" + text;
    return {path, setup, keep};
}

void SourceTree::add_to_header(std::string_view header, const std::string& text) {
    setup_.virtual_files[core_ + "/include/" + std::string(header)] += text + '\n';
}

std::vector<Constant> SourceTree::constants() const {
    const TranslationUnit headers = parse_after_headers("", TranslationUnit::Keep::Macros);
    std::vector<Constant> macros = headers.numeric_macros();

    // libclang evaluates expressions but not macros, so each macro is made a variable's value.
    const std::string prefix = "farlook_probe_";
    std::string probes;
    for (const Constant& macro : macros) {
        probes += "static const long long " + prefix + macro.name + " = (" + macro.name + ");\n";
    }
    const std::map<std::string, Integer> values = parse_after_headers(probes).variables_starting(prefix);

    std::vector<Constant> constants = headers.enumerators();
    for (Constant& macro : macros) {
        if (const auto value = values.find(macro.name); value != values.end()) {
            macro.value = value->second;
            constants.push_back(std::move(macro));
        }
    }
    return constants;
}

Source SourceTree::source_of(const Datum& entry) const {
    const std::filesystem::path file = std::filesystem::path(entry.file).lexically_normal();
    return {.file = file.lexically_relative(root_).generic_string(), .line = entry.line};
}

std::vector<CompileError> missing_settings(const TranslationUnit& unit) {
    std::vector<CompileError> errors = unit.errors();
    std::erase_if(errors, [](const CompileError& error) { return !is_missing_setting(error); });
    return errors;
}

Datum flawless_table(const TranslationUnit& unit, std::string_view type) {
    const std::vector<CompileError>& errors = unit.errors();
    if (const auto harmful = std::ranges::find_if_not(errors, harms_no_table); harmful != errors.end()) {
        const auto missing = std::find_if(errors.begin(), harmful, is_missing_setting);
        throw BadInput(harmful->text() + (missing == harmful ? "" : ", perhaps because of " + missing->text()));
    }
    std::optional<Datum> table = unit.table_of(type);
    if (!table) {
        throw BadInput("found no table of struct " + std::string(type));
    }
    return std::move(*table);
}

} // namespace farlook::importer
