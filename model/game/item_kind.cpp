#include "model/game/item_kind.h"

namespace farlook {

bool ItemKind::is_metallic() const {
    const Material made_of = material;
    return made_of >= Material::Iron && made_of <= Material::Mithril;
}

bool ItemKind::is_organic() const {
    const Material made_of = material;
    return made_of >= Material::Liquid && made_of <= Material::Wood;
}

bool ItemKind::is_dragon_armor() const {
    return item_class == ItemClass::Armor && (name.ends_with(" dragon scales") || name.ends_with(" dragon scale mail"));
}

} // namespace farlook
