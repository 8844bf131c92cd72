#include "model/question/choice_title.h"

#include "model/game/word_title.h"
#include "model/question/answer.h"
#include "model/question/sign_title.h"
#include "model/text/strings.h"

#include <map>

namespace farlook {

Phrase choice_title(std::string_view choice) {
    static const std::map<std::string_view, Phrase> titles{
        {"stun", tr("stunning")},
        {"nausea", tr("nausea")},
        {"deafness", tr("deafness")},
        {"grand-master", tr("grand master")},
        {"left", tr("left hand")},
        {"right", tr("right hand")},
        {"both", tr("both hands")},
        {"paralysed", tr("paralysed")},
        {"fleeing", tr("fleeing")},
        {"cancelled", tr("cancelled")},
        {"animal", tr("animal shape")},
        {"human", tr("human shape")},
        {"hero", tr("you yourself")},
        {"monster", tr("another monster")},
        {"ordinary", tr("ordinary")},
        {"rogue", tr("Rogue level")},
        {"medusa", tr("Medusa's Island")},
        {"juiblex", tr("Juiblex's swamp")},
        {"plane-of-water", tr("Plane of Water")},
        {"gehennom", tr("Gehennom")},
        {"elsewhere", tr("elsewhere")},
        {"prayer", tr("prayer")},
        {"start", tr("start of the game")},
        {"minor", tr("minor trouble")},
        {"major", tr("major trouble")},
        {"own", tr("your own god's")},
        {"other", tr("other")},
        {"milky", tr("milky")},
        {"smoky", tr("smoky")},
        {"dull", tr("dull")},
        {"away", tr("away from you")},
        {"self", tr("at yourself")},
        {"dust", tr("in the dust")},
        {"engraved", tr("engraved")},
        {"burned", tr("burned in")},
        {"unknown", tr("unknown")},
        {"some", tr("at least one")},
        {"full", tr("full")},
        {"warned", tr("warned")},
        {"named", tr("only named")},
        {"identified", tr("fully identified")},
        {"trap", tr("trap")},
        {"expires", tr("the form runs out")},
        {"buy", tr("buy")},
        {"sell", tr("sell")},
        {"dungeon", tr("Dungeons of Doom")},
        {"mines", tr("Gnomish Mines")},
        {"oracle", tr("Oracle level")},
        {"big-room", tr("Big Room")},
        {"castle", tr("Castle")},
        {"minetown", tr("Minetown")},
        {"mines-end", tr("Mines' End")},
        {"valley", tr("Valley of the Dead")},
        {"asmodeus", tr("Asmodeus's lair")},
        {"baalzebub", tr("Baalzebub's lair")},
        {"orcus", tr("Orcus-town")},
        {"wizard-tower", tr("Wizard's Tower")},
        {"sanctum", tr("Moloch's Sanctum")},
        {"sokoban", tr("Sokoban")},
        {"quest", tr("Quest")},
        {"ludios", tr("Fort Ludios")},
        {"vlad-tower", tr("Vlad's Tower")},
        {"earth", tr("Plane of Earth")},
        {"air", tr("Plane of Air")},
        {"astral", tr("Astral Plane")},
        {"any", tr("any")},
        {"open", tr("open it")},
        {"kick", tr("kick it")},
        {"door", tr("door")},
        {"corridor", tr("corridor")},
        {"box", tr("box")},
        {"arrow trap", tr("arrow trap")},
        {"dart trap", tr("dart trap")},
        {"falling rock trap", tr("falling rock trap")},
        {"squeaky board", tr("squeaky board")},
        {"bear trap", tr("bear trap")},
        {"land mine", tr("land mine")},
        {"rolling boulder trap", tr("rolling boulder trap")},
        {"sleeping gas trap", tr("sleeping gas trap")},
        {"rust trap", tr("rust trap")},
        {"fire trap", tr("fire trap")},
        {"pit", tr("pit")},
        {"spiked pit", tr("spiked pit")},
        {"hole", tr("hole")},
        {"trap door", tr("trap door")},
        {"teleportation trap", tr("teleportation trap")},
        {"level teleporter", tr("level teleporter")},
        {"web", tr("web")},
        {"magic trap", tr("magic trap")},
        {"anti-magic field", tr("anti-magic field")},
        {"polymorph trap", tr("polymorph trap")},
        {"close", tr("close it")},
        {"destroy", tr("destroy it")},
        {"span", tr("on the span")},
        {"portcullis", tr("in the portcullis")},
        {"ice-over-pool", tr("ice over a pool")},
        {"ice-over-moat", tr("ice over a moat")},
        {"pick-up", tr("pick it up")},
        {"lit potion of oil", tr("lit potion of oil")},
        {"breath", tr("breath")},
        {"beside", tr("beside the square")},
        {"on", tr("on the square")},
        {"over", tr("over the square")},
        {"tame", tr("tame")},
        {"peaceful", tr("peaceful")},
        {"hostile", tr("hostile")},
        {"normal", tr("normal")},
        {"eating", tr("eating")},
        {"wizard-portal", tr("portal to the Wizard's Tower")},
        {"fake-tower", tr("fake Wizard's Tower")},
        {"vibrating-square", tr("vibrating square")},
        {"tower-bottom", tr("bottom of the Wizard's Tower")},
        {"tower-middle", tr("middle of the Wizard's Tower")},
        {"vlad", tr("level of Vlad's stairs")},
        {"unhurt", tr("unhurt")},
        {"over-3/4", tr("over three quarters")},
        {"over-1/2", tr("half to three quarters")},
        {"over-1/4", tr("a quarter to half")},
        {"up-to-1/4", tr("a quarter or less")},
    };
    const auto found = titles.find(choice);
    return found == titles.end() ? word_title(choice) : found->second;
}

Phrase choice_title(const Parameter& parameter, std::string_view choice) {
    if (parameter.type == Parameter::Type::Name && choice != "expires") {
        return std::string(choice);
    }
    if (parameter.key == "place" && (choice == "fire" || choice == "water")) {
        return choice == "fire" ? tr("Plane of Fire") : tr("Plane of Water");
    }
    return choice_title(choice);
}

Phrase amount_title(const Quantity& quantity, const Amount& amount) {
    const std::string text = amount_text(amount);
    const std::string& key = quantity.key;
    if (key == "sign") {
        return sign_title(text);
    }
    if (key == "spell") {
        return replaced(text, "-", " ");
    }
    // The game's names keep their hyphens, and numbers their sign.
    const bool is_name = key == "monster" || key == "item" || key == "becomes" || key == "form" || key == "killer";
    if (is_name || text.find('-') == std::string::npos) {
        return word_title(text);
    }
    const Phrase title = choice_title(text);
    const bool is_plain = title.english() != text || text.find_first_of("0123456789") != std::string::npos;
    return is_plain ? title : word_title(replaced(text, "-", " "));
}

} // namespace farlook
