#include "data/facts/fact_table.h"

#include "data/facts/dungeon_layouts.h"
#include "data/facts/fields.h"
#include "data/facts/layouts.h"
#include "model/text/errors.h"

namespace farlook {

namespace {

template <class Fact>
void visit_columns(auto& fact, auto& column) {
    layouts::Layout<Fact>::visit(fact, column);
    column.since(1);
    column("file", fact.source.file);
    column("line", fact.source.line);
}

struct ColumnLister {
    std::vector<FactColumn> columns;
    int format = 1;

    void since(int first_format) { format = first_format; }
    template <class Value>
    void operator()(std::string_view key, const Value& /*value*/) {
        columns.push_back({key, fields::type_of<Value>, format});
    }
    void figure(std::string_view key, int value, bool /*applies*/) { (*this)(key, value); }
    void derived(std::string_view key, bool value) { (*this)(key, value); }
    void list(std::string_view key, const auto& values, bool /*known*/) { (*this)(key, values); }
};

struct FactRowWriter {
    std::vector<std::string> row;

    static void since(int /*format*/) {}
    void list(std::string_view /*key*/, const auto& values, bool known) {
        row.push_back(known && values.empty() ? "none" : fields::written(values));
    }
    void operator()(std::string_view /*key*/, const auto& value) { row.push_back(fields::written(value)); }
    void figure(std::string_view /*key*/, int value, bool applies) {
        row.push_back(applies || value != 0 ? fields::written(value) : "");
    }
    void derived(std::string_view key, bool value) { (*this)(key, value); }
};

struct FactRowReader {
    std::span<const std::string_view> row;
    std::size_t next = 0;

    static void since(int /*format*/) {}
    void list(std::string_view /*key*/, auto& values, bool& known) {
        known = !row[next].empty();
        fields::read(row[next] == "none" ? "" : row[next], values);
        ++next;
    }
    void operator()(std::string_view /*key*/, auto& value) {
        fields::read(row[next], value);
        ++next;
    }
    void figure(std::string_view key, int& value, bool /*applies*/) {
        if (row[next].empty()) {
            ++next;
        } else {
            (*this)(key, value);
        }
    }
    void derived(std::string_view /*key*/, bool expected) {
        bool stated = false;
        fields::read(row[next], stated);
        if (stated != expected) {
            throw BadInput(tr("it disagrees with the traits, which say '%1'").arg(fields::written(expected)));
        }
        ++next;
    }
};

} // namespace

template <class Fact>
std::string_view FactTable<Fact>::name() {
    return layouts::Layout<Fact>::name;
}

template <class Fact>
std::span<const FactColumn> FactTable<Fact>::columns() {
    static const std::vector<FactColumn> all = [] {
        const Fact blank;
        ColumnLister lister;
        visit_columns<Fact>(blank, lister);
        return lister.columns;
    }();
    return all;
}

template <class Fact>
std::vector<std::string> FactTable<Fact>::row(const Fact& fact) {
    FactRowWriter writer;
    writer.row.reserve(columns().size());
    visit_columns<Fact>(fact, writer);
    return std::move(writer.row);
}

template <class Fact>
Fact FactTable<Fact>::fact(std::span<const std::string_view> row) {
    if (row.size() != columns().size()) {
        throw BadInput(
            tr("expected %1 fields, found %2").arg(std::to_string(columns().size())).arg(std::to_string(row.size())));
    }
    Fact fact;
    FactRowReader reader{row};
    try {
        visit_columns<Fact>(fact, reader);
    } catch (const BadInput& error) {
        throw BadInput(tr("column '%1': %2").arg(std::string(columns()[reader.next].key)).arg(error.phrase()));
    }
    return fact;
}

template struct FactTable<ItemKind>;
template struct FactTable<Species>;
template struct FactTable<Artifact>;
template struct FactTable<Role>;
template struct FactTable<Race>;
template struct FactTable<DungeonBranch>;
template struct FactTable<SpecialLevel>;
template struct FactTable<LevelLayout>;
template struct FactTable<LevelFeature>;

} // namespace farlook
