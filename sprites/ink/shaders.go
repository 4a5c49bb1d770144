package ink

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// Ebitengine's own shaders always read a texture and tint it. Under software GL, a shader that does only one of the
// two is a fifth to two thirds quicker, for the same pixels.
var (
	flatShader = shader(`return tint`)
	// sharpShader and smoothShader are the nearest and the linear filter.
	sharpShader  = shader(`return imageSrc0UnsafeAt(at)`)
	smoothShader = shader(`
		from, to := at-0.5, at+0.5
		way := fract(to)
		above := mix(imageSrc0UnsafeAt(from), imageSrc0UnsafeAt(vec2(to.x, from.y)), way.x)
		below := mix(imageSrc0UnsafeAt(vec2(from.x, to.y)), imageSrc0UnsafeAt(to), way.x)
		return mix(above, below, way.y)`)
)

func shader(body string) func() *ebiten.Shader {
	const head = "//kage:unit pixels\npackage main\nfunc Fragment(_ vec4, at vec2, tint vec4) vec4 {\n"
	return sync.OnceValue(func() *ebiten.Shader {
		compiled, err := ebiten.NewShader([]byte(head + body + "\n}"))
		if err != nil {
			panic(err) // the sources are constants
		}
		return compiled
	})
}

// Present copies an opaque picture to the window, pixel for pixel.
func Present(window ebiten.FinalScreen, picture *ebiten.Image) {
	options := ebiten.DrawRectShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{picture}}
	window.DrawRectShader(picture.Bounds().Dx(), picture.Bounds().Dy(), sharpShader(), &options)
}
