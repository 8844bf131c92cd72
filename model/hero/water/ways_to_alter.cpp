#include "model/hero/water/way.h"

namespace farlook {
namespace {

Range chance_of_changing_terrain(const Shore& shore, Way& way, const char* source) {
    const Distribution<Amount> after = shore.consult(way, "zap-terrain", {{"source", source}}).value("terrain");
    const auto same = after.find(shore.site().terrain);
    return Range::exactly(same == after.end() ? 0 : same->second).complement();
}

} // namespace

Way freezing(const Shore& shore) {
    Way way{"freeze", tr("Freeze it"),
            shore.ray(DamageKind::Cold).or_lacking(tr("a wand of cold, a frost horn, cone of cold or cold breath"))};
    way.chance = chance_of_changing_terrain(shore, way, "wand of cold");
    if (shore.site().is("pool") || shore.site().is("moat")) {
        constexpr int turns = 100;
        const Fraction thaw = shore.consult(way, "ice-melt", {{"turns", std::to_string(turns)}}).chance("melted");
        way.remark(thaw == 0 ? tr("Only fire melts the ice.")
                             : tr("Fire melts the ice, and within %1 turns a square thaws by itself with chance %2.")
                                   .arg(turns)
                                   .arg(Phrase::chance(thaw)));
    }
    return way;
}

Way evaporating(const Shore& shore) {
    const Means ray = shore.ray(DamageKind::Fire);
    const Means oil =
        shore.item("potion of oil").doubted(tr("Light it and throw it at the floor beside the water, from well away."));
    const bool by_oil = oil.readiness < ray.readiness;
    Way way{"evaporate", tr("Boil it away"),
            either({ray, oil}).or_lacking(tr("a wand of fire, a fire horn, a potion of oil, fireball or fire breath"))};
    way.chance = chance_of_changing_terrain(shore, way, by_oil ? "lit potion of oil" : "wand of fire");
    return way.remark(tr("It leaves a pit."));
}

Way filling(const Shore& shore) {
    Way way{"fill", tr("Fill it with boulders"), shore.boulder()};
    way.chance = Range::exactly(shore.consult(way, "push-boulder", {}).chance("filled"));
    shore.cite(way, "ways-across/earth");
    return way.remark(tr("The odds are for each boulder."));
}

} // namespace farlook
