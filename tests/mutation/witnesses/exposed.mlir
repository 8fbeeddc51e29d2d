func.func @entry(%v0: tensor<2x4xi32> {bufferization.writable = false}, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<2x4xi32>) {
  %v12 = bufferization.alloc_tensor() copy(%v0) : tensor<2x4xi32>
  %v28 = arith.constant 2 : index
  %v43 = arith.constant 0 : index
  %v44 = arith.constant 1 : index
  %v45 = scf.for %v29 = %v43 to %v28 step %v44 iter_args(%v30 = %v12) -> (tensor<2x4xi32>) {
    %v32 = tensor.empty() : tensor<2x4xi32>
    %v38 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v30, %v30 : tensor<2x4xi32>, tensor<2x4xi32>) outs(%v32 : tensor<2x4xi32>) {
    ^bb0(%v33: i32, %v34: i32, %v35: i32):
      %v36 = arith.subi %v33, %v34 : i32
      linalg.yield %v36 : i32
    } -> (tensor<2x4xi32>)
    scf.yield %v38 : tensor<2x4xi32>
  }
  %v47 = bufferization.to_buffer %v45 read_only : tensor<2x4xi32> to memref<2x4xi32, strided<[?, ?], offset: ?>>
  %v64, %v65 = scf.index_switch %v3 -> tensor<2x4xi32>, tensor<2x4xi32>
  case 0 {
    %v48 = arith.constant 2 : index
    %v49 = arith.remui %v4, %v48 : index
    %v50 = arith.constant 2 : index
    %v51 = arith.addi %v49, %v50 : index
    %v52 = arith.constant 1 : index
    %v53 = vector.create_mask %v52 : vector<2xi1>
    %v54 = arith.constant 37 : i32
    %v55 = vector.transfer_read %v45[%v49, %v51], %v54, %v53 {in_bounds = [false], permutation_map = affine_map<(d0, d1) -> (d1)>} : tensor<2x4xi32>, vector<2xi32>
    %v56 = arith.constant 2 : index
    %v57 = vector.transfer_write %v55, %v45[%v49, %v56] {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d1)>} : vector<2xi32>, tensor<2x4xi32>
    scf.yield %v57, %v45 : tensor<2x4xi32>, tensor<2x4xi32>
  }
  case 1 {
    scf.yield %v45, %v0 : tensor<2x4xi32>, tensor<2x4xi32>
  }
  default {
    scf.yield %v0, %v45 : tensor<2x4xi32>, tensor<2x4xi32>
  }
  %v66 = arith.constant 0 : index
  %v67 = arith.constant 1 : index
  %v68 = arith.constant 2 : index
  %v69 = arith.constant 4 : index
  %v72 = arith.constant 0 : i32
  %v75 = scf.for %v70 = %v66 to %v68 step %v67 iter_args(%v73 = %v72) -> i32 {
    %v76 = scf.for %v71 = %v66 to %v69 step %v67 iter_args(%v74 = %v73) -> i32 {
      %v78 = memref.load %v47[%v70, %v71] : memref<2x4xi32, strided<[?, ?], offset: ?>>
      %v77 = arith.addi %v74, %v78 : i32
      scf.yield %v77 : i32
    }
    scf.yield %v76 : i32
  }
  return %v64 : tensor<2x4xi32>
}
