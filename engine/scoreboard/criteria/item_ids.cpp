#include "scoreboard/criteria/ids.h"

namespace bombowa::scoreboard::ids {
namespace {

// In paragraphs: ground and ores; cut stone; wood; plants; dyed; machines and the rest; spellings since replaced.
constexpr std::string_view kBlocks = R"(
  {,cave_,void_}air water lava bubble_column {,soul_}fire bedrock {,coarse_,rooted_}dirt dirt_path grass_block podzol
  mycelium farmland {,packed_}mud clay {,suspicious_}gravel {,red_,soul_,suspicious_}sand soul_soil netherrack
  {,blue_,frosted_,packed_}ice {,powder_}snow {,crying_}obsidian {,polished_,smooth_}basalt calcite glowstone end_stone
  {,deepslate_}{coal,copper,diamond,emerald,gold,iron,lapis,redstone}_ore nether_{gold,quartz}_ore ancient_debris
  {amethyst,bone,coal,diamond,dripstone,emerald,gold,iron,lapis,magma,netherite,redstone,slime,snow}_block
  raw_{copper,gold,iron}_block {small,medium,large}_amethyst_bud amethyst_cluster budding_amethyst pointed_dripstone
  sculk{,_catalyst,_sensor,_shrieker,_vein} calibrated_sculk_sensor

  stone{,_button,_pressure_plate,_slab,_stairs} smooth_stone{,_slab} {,mossy_}cobblestone{,_slab,_stairs,_wall}
  {andesite,diorite,granite}{,_slab,_stairs,_wall} polished_{andesite,diorite,granite}{,_slab,_stairs}
  {,end_stone_,mossy_stone_,mud_,nether_,red_nether_,resin_,stone_}brick{s,_slab,_stairs,_wall}
  {deepslate,polished_blackstone,tuff}_brick{s,_slab,_stairs,_wall} deepslate_tile{s,_slab,_stairs,_wall}
  {,polished_}{blackstone,tuff}{,_slab,_stairs,_wall} {cobbled,polished}_deepslate{,_slab,_stairs,_wall}
  {,infested_,reinforced_}deepslate gilded_blackstone polished_blackstone_{button,pressure_plate} nether_brick_fence
  chiseled_{deepslate,polished_blackstone,quartz_block,tuff} chiseled_{nether,resin,stone,tuff}_bricks
  cracked_{deepslate,nether,polished_blackstone,stone}_bricks cracked_deepslate_tiles
  infested_{,cobble}stone infested_{,chiseled_,cracked_,mossy_}stone_bricks
  {,red_}sandstone{,_slab,_stairs,_wall} chiseled_{,red_}sandstone cut_{,red_}sandstone{,_slab}
  smooth_{quartz,sandstone,red_sandstone}{,_slab,_stairs} {purpur,quartz}_{block,pillar,slab,stairs} quartz_bricks
  {,dark_}prismarine{,_slab,_stairs} prismarine_wall prismarine_brick{s,_slab,_stairs} resin_{block,clump}
  {,waxed_}copper_block {,waxed_}{exposed,weathered,oxidized}_copper
  {,waxed_}{,exposed_,weathered_,oxidized_}{chiseled_copper,cut_copper,cut_copper_slab,cut_copper_stairs}
  {,waxed_}{,exposed_,weathered_,oxidized_}copper_{bulb,door,grate,trapdoor}

  {wood}_{button,door,fence,fence_gate,leaves,planks,pressure_plate,slab,stairs,trapdoor} {,stripped_}{wood}_{log,wood}
  {bamboo,crimson,warped}_{button,door,fence,fence_gate,planks,pressure_plate,slab,stairs,trapdoor}
  {wood}_{,wall_}{,hanging_}sign {bamboo,crimson,warped}_{,wall_}{,hanging_}sign petrified_oak_slab
  {,stripped_}{crimson,warped}_{hyphae,stem} {,stripped_}bamboo_block bamboo_mosaic{,_slab,_stairs}

  {,potted_}{oak,spruce,birch,jungle,acacia,dark_oak,cherry,pale_oak}_sapling {,potted_}mangrove_propagule
  {,potted_}{allium,azure_bluet,bamboo,blue_orchid,cactus,cornflower,dandelion,dead_bush,fern,lily_of_the_valley}
  {,potted_}{oxeye_daisy,poppy,torchflower,wither_rose} {,potted_}{orange,pink,red,white}_tulip
  {,potted_}{open,closed}_eyeblossom {,potted_}{brown,red}_mushroom {,potted_}{crimson,warped}_{fungus,roots}
  {,flowering_}azalea{,_leaves} potted_{,flowering_}azalea_bush {,muddy_}mangrove_roots hanging_roots bamboo_sapling
  {short,tall}_grass large_fern lilac peony rose_bush sunflower pink_petals spore_blossom sweet_berry_bush lily_pad
  {,pale_}moss_{block,carpet} pale_hanging_moss glow_lichen vine {cave,twisting,weeping}_vines{,_plant}
  big_dripleaf{,_stem} small_dripleaf {brown,red}_mushroom_block mushroom_stem {crimson,warped}_nylium shroomlight
  nether_{sprouts,wart} {nether,warped}_wart_block chorus_{flower,plant} wheat carrots potatoes beetroots cocoa
  sugar_cane {melon,pumpkin}{,_stem} attached_{melon,pumpkin}_stem carved_pumpkin jack_o_lantern hay_block
  {pitcher,torchflower}_crop pitcher_plant kelp{,_plant} dried_kelp_block {,tall_}seagrass sea_pickle {,wet_}sponge
  {,dead_}{brain,bubble,fire,horn,tube}_coral{,_block,_fan,_wall_fan}

  {color}_{banner,bed,carpet,concrete,concrete_powder,glazed_terracotta,wall_banner,wool} {color}_stained_glass{,_pane}
  {color}_{candle,candle_cake,shulker_box,terracotta} candle candle_cake shulker_box terracotta
  glass{,_pane} tinted_glass

  {,chipped_,damaged_}anvil barrel barrier beacon bee_nest beehive bell {,blast_}furnace {,chiseled_}bookshelf
  brewing_stand cake {,soul_}{campfire,lantern} {,lava_,powder_snow_,water_}cauldron chain {,ender_,trapped_}chest
  {cartography,crafting,enchanting,fletching,smithing}_table cobweb {,chain_,repeating_}command_block comparator
  composter conduit crafter creaking_heart daylight_detector {decorated,flower}_pot dispenser dropper
  {dragon,sniffer,turtle}_egg end_{gateway,portal,portal_frame,rod} {ochre,pearlescent,verdant}_froglight frogspawn
  grindstone {creeper,dragon,piglin,player,zombie}_{,wall_}head {,wither_}skeleton_{,wall_}skull heavy_core
  {honey,honeycomb,note}_block hopper iron_{bars,door,trapdoor} jigsaw jukebox ladder lectern lever light
  lightning_rod lodestone loom nether_portal observer {,moving_,sticky_}piston piston_head
  {heavy,light}_weighted_pressure_plate {,activator_,detector_,powered_}rail redstone_{lamp,wire} repeater
  respawn_anchor scaffolding sea_lantern smoker {,trial_}spawner stonecutter structure_{block,void} target tnt
  {,redstone_,soul_}{,wall_}torch tripwire{,_hook} vault

  grass>short_grass grass_path>dirt_path sign>oak_sign wall_sign>oak_wall_sign)";

// In paragraphs: ours; gear; materials; food; the rest; spellings since replaced.
constexpr std::string_view kItems = R"(
  boomerang

  {wooden,stone,golden,iron,diamond,netherite}_{axe,hoe,pickaxe,shovel,sword} turtle_helmet wolf_armor elytra shield
  {leather,chainmail,golden,iron,diamond,netherite}_{boots,chestplate,helmet,leggings} bow crossbow mace trident
  {leather,golden,iron,diamond}_horse_armor {,spectral_,tipped_}arrow brush fishing_rod flint_and_steel shears
  {carrot,warped_fungus}_on_a_stick {,recovery_}compass clock spyglass saddle lead name_tag totem_of_undying

  {,char}coal diamond emerald lapis_lazuli quartz redstone raw_{copper,gold,iron} {copper,gold,iron,netherite}_ingot
  {gold,iron}_nugget netherite_scrap {amethyst,echo,prismarine}_shard prismarine_crystals {,nether_,resin_}brick
  {blaze,breeze}_rod blaze_powder bone{,_meal} {clay,slime}_ball feather flint ghast_tear glowstone_dust gunpowder
  honeycomb {,glow_}ink_sac leather magma_cream {nautilus,shulker}_shell nether_star paper phantom_membrane
  rabbit_{foot,hide} {armadillo,turtle}_scute {,debug_}stick string sugar {color}_dye heart_of_the_sea dragon_breath

  {,golden_,enchanted_golden_}apple {,cooked_}{beef,chicken,cod,mutton,porkchop,rabbit,salmon} beetroot{,_soup} bread
  {,golden_}carrot {,popped_}chorus_fruit cocoa_beans cookie dried_kelp egg {glow,sweet}_berries pumpkin_pie
  {,glistering_}melon_slice {,baked_,poisonous_}potato pufferfish tropical_fish rotten_flesh {,fermented_}spider_eye
  {mushroom,rabbit,suspicious}_stew {beetroot,melon,pumpkin,torchflower,wheat}_seeds pitcher_pod

  {wood}_{,chest_}boat bamboo_{,chest_}raft {,chest_,command_block_,furnace_,hopper_,tnt_}minecart armor_stand bowl
  {,axolotl_,cod_,lava_,milk_,powder_snow_,pufferfish_,salmon_,tadpole_,tropical_fish_,water_}bucket
  bundle {color}_bundle {,enchanted_,knowledge_,writable_,written_}book {experience,glass,honey,ominous}_bottle
  {,lingering_,splash_}potion end_crystal ender_{eye,pearl} {fire,wind}_charge firework_{rocket,star} goat_horn
  {,glow_}item_frame {,filled_}map painting snowball {,ominous_}trial_key disc_fragment_5
  music_disc_{5,11,13,blocks,cat,chirp,creator,creator_music_box,far,mall,mellohi,otherside,pigstep,precipice}
  music_disc_{relic,stal,strad,wait,ward} netherite_upgrade_smithing_template
  {bolt,coast,dune,eye,flow,host,raiser,rib,sentry,shaper,silence,snout,spire,tide}_armor_trim_smithing_template
  {vex,ward,wayfinder,wild}_armor_trim_smithing_template
  {bordure_indented,creeper,field_masoned,flow,flower,globe,guster,mojang,piglin,skull}_banner_pattern
  {angler,archer,arms_up,blade,brewer,burn,danger,explorer,flow,friend,guster,heart,heartbreak,howl}_pottery_sherd
  {miner,mourner,plenty,prize,scrape,sheaf,shelter,skull,snort}_pottery_sherd

  cactus_green>green_dye dandelion_yellow>yellow_dye rose_red>red_dye scute>turtle_scute)";

}  // namespace

const Spellings& blocks() {
  static const Spellings kTable = spellingsOf(kBlocks);
  return kTable;
}

const Spellings& items() {
  static const Spellings kTable = [] {
    Spellings table = spellingsOf(kItems);
    table.insert(blocks().begin(), blocks().end());
    for (const auto& [spelling, id] : entities()) table.emplace(spelling + "_spawn_egg", id + "_spawn_egg");
    return table;
  }();
  return kTable;
}

}  // namespace bombowa::scoreboard::ids
