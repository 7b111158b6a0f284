#broken = affine_map<(d0) -> (d1)> // <- error
func.func @f(%v: f32, %i: index) -> f32 {
  %a = arith.addf %gone, %v : f32 // <- error
  %b = arith.addf %gone, %a : f32
  %c = affine.apply #broken(%i)
  %d = affine.apply #missing(%c) // <- error
  %e = affine.apply #missing(%d)
  %wide = arith.extf %b : f32 to f64
  %f = arith.negf %wide : f32 // <- error
  %g = arith.negf %wide : f32
  return %g : f32
}
