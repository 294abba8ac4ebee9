#pragma once

#include <SDL2/SDL.h>

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "front/sprites.h"

namespace bombowa::game {

/// Where the map lies on the canvas: pixel = origin + scale * point.
struct View {
  Vec2 origin;
  double scale = 1;
};

/// The largest centred view that shows the whole map, with room around it for the rim and for heads.
[[nodiscard]] View viewToFit(Vec2 canvas, Vec2 map);

/// RGBA, row after row.
struct Picture {
  int width = 0;
  int height = 0;
  std::string_view pixels;
};

struct Box {
  double x = 0, y = 0, width = 0, height = 0;
};

struct AtlasEntry {
  Box aroundPivot;  // in map units
  Box inAtlas;      // as fractions of the atlas's size
};

using AtlasLayout = std::array<AtlasEntry, kPartIds.size()>;

/// The page's canvas, drawn through SDL2 in two calls a frame: the backdrop, then every sprite as one batch.
class Canvas {
 public:
  /// Resizes the canvas to the backdrop and uploads the art. Returns false on failure; SDL_GetError says why.
  [[nodiscard]] bool dress(const Picture& backdrop, const Picture& atlas, const AtlasLayout& layout);
  /// Releases all graphics resources after the context is lost. The next `dress` creates them again.
  void undress();
  /// False when there is no WebGL, and the processor draws each pixel.
  [[nodiscard]] bool accelerated() const;
  /// Draws one frame. Does nothing until `dress` has succeeded.
  void draw(const Sprites& sprites, Vec2 map);
  /// The canvas's size in pixels.
  [[nodiscard]] Vec2 size() const { return size_; }

 private:
  struct Release {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  };
  template <class Resource>
  using Owned = std::unique_ptr<Resource, Release>;

  [[nodiscard]] bool open(int width, int height);
  [[nodiscard]] Owned<SDL_Texture> upload(const Picture& picture, SDL_BlendMode blending) const;
  void addQuad(const Sprite& sprite, const View& view);

  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
  Owned<SDL_Texture> backdrop_;
  Owned<SDL_Texture> atlas_;
  AtlasLayout layout_{};
  Vec2 size_{.x = 1, .y = 1};
  std::vector<SDL_Vertex> vertices_;
  std::vector<int> indices_;
};

}  // namespace bombowa::game
