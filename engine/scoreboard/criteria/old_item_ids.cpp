#include <algorithm>
#include <array>
#include <span>

#include "scoreboard/criteria/ids.h"
#include "scoreboard/values/arithmetic.h"
#include "text/numbers.h"

namespace bombowa::scoreboard::ids {
namespace {

// In the order of their numbers, from 0. A number in the list skips ahead to it.
constexpr std::string_view kNumbered = R"(
  air stone grass>grass_block dirt cobblestone planks>oak_planks sapling>oak_sapling bedrock flowing_water>water water
  flowing_lava>lava lava sand gravel gold_ore iron_ore coal_ore log>oak_log leaves>oak_leaves sponge glass lapis_ore
  lapis_block dispenser sandstone noteblock>note_block bed>red_bed golden_rail>powered_rail detector_rail
  sticky_piston web>cobweb tallgrass>short_grass deadbush>dead_bush piston piston_head wool>white_wool
  piston_extension>moving_piston yellow_flower>dandelion red_flower>poppy brown_mushroom red_mushroom gold_block
  iron_block double_stone_slab>smooth_stone_slab stone_slab>smooth_stone_slab brick_block>bricks tnt bookshelf
  mossy_cobblestone obsidian torch fire mob_spawner>spawner oak_stairs chest redstone_wire diamond_ore diamond_block
  crafting_table wheat farmland furnace lit_furnace>furnace standing_sign>oak_sign wooden_door>oak_door ladder rail
  stone_stairs>cobblestone_stairs wall_sign>oak_wall_sign lever stone_pressure_plate iron_door
  wooden_pressure_plate>oak_pressure_plate redstone_ore lit_redstone_ore>redstone_ore
  unlit_redstone_torch>redstone_torch redstone_torch stone_button snow_layer>snow ice snow>snow_block cactus clay
  reeds>sugar_cane jukebox fence>oak_fence pumpkin>carved_pumpkin netherrack soul_sand glowstone portal>nether_portal
  lit_pumpkin>jack_o_lantern cake unpowered_repeater>repeater powered_repeater>repeater
  stained_glass>white_stained_glass trapdoor>oak_trapdoor monster_egg>infested_stone stonebrick>stone_bricks
  brown_mushroom_block red_mushroom_block iron_bars glass_pane melon_block>melon pumpkin_stem melon_stem vine
  fence_gate>oak_fence_gate brick_stairs stone_brick_stairs mycelium waterlily>lily_pad nether_brick>nether_bricks
  nether_brick_fence nether_brick_stairs nether_wart enchanting_table brewing_stand cauldron end_portal
  end_portal_frame end_stone dragon_egg redstone_lamp lit_redstone_lamp>redstone_lamp double_wooden_slab>oak_slab
  wooden_slab>oak_slab cocoa sandstone_stairs emerald_ore ender_chest tripwire_hook tripwire emerald_block
  spruce_stairs birch_stairs jungle_stairs command_block beacon cobblestone_wall flower_pot carrots potatoes
  wooden_button>oak_button skull>skeleton_skull anvil trapped_chest light_weighted_pressure_plate
  heavy_weighted_pressure_plate unpowered_comparator>comparator powered_comparator>comparator daylight_detector
  redstone_block quartz_ore>nether_quartz_ore hopper quartz_block quartz_stairs activator_rail dropper
  stained_hardened_clay>white_terracotta stained_glass_pane>white_stained_glass_pane leaves2>acacia_leaves
  log2>acacia_log acacia_stairs dark_oak_stairs 170 hay_block carpet>white_carpet hardened_clay>terracotta coal_block
  packed_ice double_plant>sunflower 256 iron_shovel iron_pickaxe iron_axe flint_and_steel apple bow arrow coal diamond
  iron_ingot gold_ingot iron_sword wooden_sword wooden_shovel wooden_pickaxe wooden_axe stone_sword stone_shovel
  stone_pickaxe stone_axe diamond_sword diamond_shovel diamond_pickaxe diamond_axe stick bowl mushroom_stew
  golden_sword golden_shovel golden_pickaxe golden_axe string feather gunpowder wooden_hoe stone_hoe iron_hoe
  diamond_hoe golden_hoe wheat_seeds wheat bread leather_helmet leather_chestplate leather_leggings leather_boots
  chainmail_helmet chainmail_chestplate chainmail_leggings chainmail_boots iron_helmet iron_chestplate iron_leggings
  iron_boots diamond_helmet diamond_chestplate diamond_leggings diamond_boots golden_helmet golden_chestplate
  golden_leggings golden_boots flint porkchop cooked_porkchop painting golden_apple sign>oak_sign wooden_door>oak_door
  bucket water_bucket lava_bucket minecart saddle iron_door redstone snowball boat>oak_boat leather milk_bucket brick
  clay_ball reeds>sugar_cane paper book slime_ball chest_minecart furnace_minecart egg compass fishing_rod clock
  glowstone_dust fish>cod cooked_fish>cooked_cod dye>ink_sac bone sugar cake bed>red_bed repeater cookie filled_map
  shears melon>melon_slice pumpkin_seeds melon_seeds beef cooked_beef chicken cooked_chicken rotten_flesh ender_pearl
  blaze_rod ghast_tear gold_nugget nether_wart potion glass_bottle spider_eye fermented_spider_eye blaze_powder
  magma_cream brewing_stand cauldron ender_eye speckled_melon>glistering_melon_slice spawn_egg experience_bottle
  fire_charge writable_book written_book emerald item_frame flower_pot carrot potato baked_potato poisonous_potato map
  golden_carrot skull>skeleton_skull carrot_on_a_stick nether_star pumpkin_pie fireworks>firework_rocket
  firework_charge>firework_star enchanted_book comparator netherbrick>nether_brick quartz tnt_minecart hopper_minecart
  417 iron_horse_armor golden_horse_armor diamond_horse_armor lead name_tag command_block_minecart 2256
  record_13>music_disc_13 record_cat>music_disc_cat record_blocks>music_disc_blocks record_chirp>music_disc_chirp
  record_far>music_disc_far record_mall>music_disc_mall record_mellohi>music_disc_mellohi record_stal>music_disc_stal
  record_strad>music_disc_strad record_ward>music_disc_ward record_11>music_disc_11 record_wait>music_disc_wait)";

constexpr int kFirstItem = 256;
constexpr int kLastNumber = 2267;

constexpr std::array kNeverUsed{0,  26, 34,  36,  55,  59,  63,  64,  68,  71,  74,  75,  83, 92,
                                93, 94, 104, 105, 115, 117, 118, 124, 132, 140, 144, 149, 150};
constexpr std::array kNeverMined{0,  7,  8,  9,  10, 11, 26,  34,  36,  51,  52,  55,  59,  63,  64,  68,  71,  74,
                                 75, 83, 92, 93, 94, 96, 104, 105, 117, 118, 124, 132, 140, 141, 142, 144, 149, 150};
constexpr std::array kWearsOut{Range{256, 259}, Range{261, 261}, Range{267, 279}, Range{283, 286}, Range{290, 294},
                               Range{298, 317}, Range{346, 346}, Range{359, 359}, Range{398, 398}};

/// The old ids whose number passes `qualifies`. Ids added after Minecraft dropped numbers come from `later`.
Spellings oldIds(bool (*qualifies)(int number), const Spellings& later) {
  const std::string space = "minecraft.";
  Spellings table;
  Spellings unnumbered = later;
  int number = 0;
  for (const std::string& word : expand(kNumbered)) {
    if (const auto skipTo = text::parseNumber(word)) {
      number = text::floorWithin(*skipTo, 0, kLastNumber);
      continue;
    }
    for (const auto& [name, id] : spellingsOf(word)) {
      unnumbered.erase(name);
      if (!qualifies(number)) continue;
      table[std::to_string(number)] = id;
      table[space + name] = id;
    }
    ++number;
  }
  for (const auto& [name, id] : unnumbered) table.emplace(space + name, id);
  return table;
}

}  // namespace

const Spellings& oldMinable() {
  static const Spellings kTable =
      oldIds([](int number) { return number < kFirstItem && !std::ranges::contains(kNeverMined, number); }, blocks());
  return kTable;
}

const Spellings& oldUsable() {
  static const Spellings kTable =
      oldIds([](int number) { return !std::ranges::contains(kNeverUsed, number); }, items());
  return kTable;
}

const Spellings& oldBreakable() {
  static const Spellings kTable = oldIds(
      [](int number) { return std::ranges::any_of(kWearsOut, [&](Range range) { return range.contains(number); }); },
      spellingsOf("boomerang elytra shield"));
  return kTable;
}

const Spellings& oldCarried() {
  static const Spellings kTable = [] {
    Spellings table = oldIds([](int) { return true; }, items());
    std::erase_if(table, [](const auto& entry) { return !entry.first.contains('.'); });
    return table;
  }();
  return kTable;
}

}  // namespace bombowa::scoreboard::ids
