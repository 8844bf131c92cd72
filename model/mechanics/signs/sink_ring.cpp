#include "model/mechanics/signs/sink_ring.h"

#include <map>

namespace farlook::setting {
constexpr Setting<bool> rings_move_and_change_sinks{"sink-ring/rings-move-and-change-the-sink"};
constexpr Setting<bool> hunger_is_silent_to_the_sighted{"sink-ring/hunger-is-silent-to-the-sighted"};
} // namespace farlook::setting

namespace farlook {
namespace {

struct SinkEffect {
    enum class Needs : unsigned char { Nothing, Sight, Hearing };

    Needs needs;
    Sign sign;
    Sign if_negative;
};

const std::map<std::string_view, SinkEffect>& sink_effects() {
    using enum SinkEffect::Needs;
    static const std::map<std::string_view, SinkEffect> effects{
        {"searching", {Nothing, {"found-again", "You thought {your ring} got lost in the sink, but there it is!"}}},
        {"slow digestion", {Nothing, {"regurgitated", "The ring is regurgitated!"}}},
        {"levitation", {Nothing, {"quivers", "The sink quivers upward for a moment."}}},
        {"poison resistance", {Nothing, {"rotten-smell", "You smell rotten {fruit}."}}},
        {"aggravate monster", {Nothing, {"angry-flies", "Several {flies} buzz angrily around the sink."}}},
        {"shock resistance", {Nothing, {"static", "Static electricity surrounds the sink."}}},
        {"conflict", {Hearing, {"noises", "You hear loud noises coming from the drain."}}},
        {"sustain ability", {Nothing, {"flow-fixed", "The {water} flow seems fixed."}}},
        {"gain strength",
         {Nothing,
          {"flow-stronger", "The {water} flow seems stronger now."},
          {"flow-weaker", "The {water} flow seems weaker now."}}},
        {"gain constitution",
         {Nothing,
          {"flow-greater", "The {water} flow seems greater now."},
          {"flow-lesser", "The {water} flow seems lesser now."}}},
        {"increase accuracy",
         {Nothing,
          {"flow-hits", "The {water} flow hits the drain."},
          {"flow-misses", "The {water} flow misses the drain."}}},
        {"increase damage",
         {Nothing,
          {"force-greater", "The water's force seems greater now."},
          {"force-smaller", "The water's force seems smaller now."}}},
        {"meat ring", {Nothing, {"flies", "Several flies buzz around the sink."}}},
        {"adornment", {Sight, {"faucets", "The faucets flash brightly for a moment."}}},
        {"regeneration", {Sight, {"as-new", "The sink looks as good as new."}}},
        {"invisibility", {Sight, {"unseen", "You don't see anything happen to the sink."}}},
        {"free action", {Sight, {"slides", "You see the ring slide right down the drain!"}}},
        {"see invisible", {Sight, {"air", "You see some {air} in the sink."}}},
        {"stealth", {Sight, {"blends", "The sink seems to blend into the floor for a moment."}}},
        {"fire resistance", {Sight, {"hot-faucet", "The hot {water} faucet flashes brightly for a moment."}}},
        {"cold resistance", {Sight, {"cold-faucet", "The cold {water} faucet flashes brightly for a moment."}}},
        {"protection from shape changers", {Sight, {"no-fountain", "The sink looks nothing like a fountain."}}},
        {"protection",
         {Sight,
          {"silver-glow", "The sink glows silver for a moment."},
          {"black-glow", "The sink glows black for a moment."}}},
        {"warning", {Sight, {"white-glow", "The sink glows white for a moment."}}},
        {"teleportation", {Sight, {"flickers", "The sink momentarily vanishes."}}},
        {"teleport control", {Sight, {"beamed", "The sink looks like it is being beamed aboard somewhere."}}},
        {"polymorph", {Sight, {"fountain", "The sink momentarily looks like a fountain."}}},
        {"polymorph control", {Sight, {"geyser", "The sink momentarily looks like a regularly erupting geyser."}}},
    };
    return effects;
}

Signs ring_bounces(const Character& her) {
    return her.is(Condition::Deaf) ? Signs() : Signs{{"bounces", "You hear the ring bouncing down the drainpipe."}};
}

Signs feed_sink(Dice& dice, const Character& her, const SinkSquare& sink) {
    if (her.is_blind()) {
        return ring_bounces(her);
    }
    if (sink.holds_an_item && !dice.one_in(100, {tr("The item on the sink resists"), "sink-ring/rule"})) {
        return {{"swallows", "Suddenly, {an item vanishes} from the sink!"}};
    }
    return her.game()[setting::hunger_is_silent_to_the_sighted] ? Signs() : ring_bounces(her);
}

Signs teleport_sink(const Character& her, const SinkSquare& sink) {
    if (sink.has_room_to_move) {
        return {{"sink-gone", "The sink vanishes."}};
    }
    Signs signs = her.is_blind() ? ring_bounces(her) : Signs();
    signs.insert(signs.begin(), sink_effects().at("teleportation").sign);
    return signs;
}

} // namespace

Signs drop_down_sink(Dice& dice, const Character& her, const Item& ring, const SinkSquare& sink) {
    const std::string& name = ring.kind->bare_name;
    if (name == "hunger") {
        return feed_sink(dice, her, sink);
    }
    if (name == "teleportation" && her.game()[setting::rings_move_and_change_sinks]) {
        return teleport_sink(her, sink);
    }
    if (name == "polymorph" && her.game()[setting::rings_move_and_change_sinks]) {
        return {{"transforms", "The sink transforms into {something else}!"}};
    }
    const SinkEffect& effect = sink_effects().at(name);
    if (effect.needs == SinkEffect::Needs::Sight && her.is_blind()) {
        return ring_bounces(her);
    }
    if (effect.needs == SinkEffect::Needs::Hearing && her.is(Condition::Deaf)) {
        return {};
    }
    if (effect.sign.key.ends_with("-glow") && her.is_hallucinating()) {
        return {{"odd-glow", "The sink glows {a strange color} for a moment."}};
    }
    return {ring.enchantment < 0 && !effect.if_negative.key.empty() ? effect.if_negative : effect.sign};
}

} // namespace farlook
